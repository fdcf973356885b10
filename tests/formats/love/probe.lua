-- Answers the questions in job.lua; see tests/engines/loaders.py.
local hitloom = require("hitloom")
local job = require("job")

local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local items, isList = {}, value[1] ~= nil or next(value) == nil
  for key, item in (isList and ipairs or pairs)(value) do
    items[#items + 1] = (isList and "" or json(key) .. ":") .. json(item)
  end
  return (isList and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

local function map(list, change)
  local changed = {}
  for i, item in ipairs(list or {}) do
    changed[i] = change(item)
  end
  return changed
end

local sheets = {}
for key, path in pairs(job.sheets) do
  sheets[key] = hitloom.load(path)
end

-- The same two bodies serve throughout, so fixtures that were left behind would show.
local world = love.physics.newWorld(0, 0, false)
world:setContactFilter(hitloom.canMeet)
local a = love.physics.newBody(world, 0, 0, "dynamic")
local b = love.physics.newBody(world, 0, 0, "dynamic")

local function meet(case)
  sheets[case.sheet]:attach(a, case.a, case.a_flip, case.scale)
  sheets[case.sheet]:attach(b, case.b, case.b_flip, case.scale)
  b:setPosition(unpack(case.at))
  b:setActive(false)
  b:setActive(true)
  love.physics.newFixture(a, love.physics.newCircleShape(1)):destroy() -- prompts a search for pairs
  world:update(0)
  local found = {}
  for _, contact in ipairs(world:getContacts()) do
    local first, second = contact:getFixtures()
    if first:getBody() ~= a then
      first, second = second, first
    end
    if contact:isTouching() then
      found[#found + 1] = {first:getUserData().part, second:getUserData().part}
    end
  end
  return found
end

local function describe(case)
  return map(sheets[case.sheet]:attach(a, case.frame), function(fixture)
    local shape, properties = fixture:getUserData(), {}
    for _, each in ipairs({sheets[case.sheet].parts[shape.part].properties, shape.properties}) do
      for key in pairs(each) do
        properties[key] = shape.properties[key]
      end
    end
    return {part = shape.part, kind = shape.kind, priority = shape.priority,
      sensor = fixture:isSensor(), properties = properties}
  end)
end

local function draw(case)
  drawn = {}
  sheets[case.sheet]:draw(case.frame, 0, 0, case.flip)
  return drawn
end

local function time(case)
  local sheet = sheets[case.sheet]
  return map(case.ms or case.ticks, function(at)
    local frame = case.ms and sheet:frameAt(case.animation, at / 1000)
      or sheet:frameAtTick(case.animation, at)
    return frame and frame.name or false
  end)
end

print(json({meet = map(job.meet, meet), describe = map(job.describe, describe),
  draw = map(job.draw, draw), time = map(job.time, time)}))
os.exit(0)
