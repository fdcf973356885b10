-- Exported by Hitloom from exported.hitloom.json. The next export replaces any edits.

return {
  hitloom_love = 1,
  tick_rate = 60,
  rules = {touching = false},
  images = {
    {file = "spike.sheet.png"},
  },
  parts = {
    {name = "body", kind = "hurt"},
  },
  frames = {
    {name = "spike", origin = {4, 8}, size = {8, 8}, image = 1, region = {0, 0, 8, 8}, shapes = {
      {part = "body", rect = {0, 0, 8, 8}},
    }},
  },
  animations = {},
}
