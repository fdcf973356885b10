-- Written by Hitloom for every export in this folder. The next export replaces any edits.

-- Loads Hitloom's exports into LOVE 11. Lengths are pixels, and a frame's origin lands on the
-- position of its body. Wherever a frame is wanted, its name will do.

local hitloom = {}

local Sheet = {}
Sheet.__index = Sheet

local SKIN = 0.01 -- metres that Box2D adds around every polygon
local HAIR = 1 / 128 -- pixels by which shapes grow or shrink, so that touching has one answer

local rulesOfShape = setmetatable({}, {__mode = "k"})
local attached = setmetatable({}, {__mode = "k"}) -- by body: what its fixtures were made for

-- ---- Loading ----

local function indexByName(list)
  for _, each in ipairs(list) do
    list[each.name] = each
  end
end

local function find(list, what, wanted)
  if type(wanted) == "table" then
    return wanted
  end
  return list[wanted] or error(("there is no %s called %q"):format(what, tostring(wanted)), 3)
end

local function prepareParts(sheet)
  local solidKind = "hurt"
  for _, part in ipairs(sheet.parts) do
    solidKind = part.kind == "push" and "push" or solidKind
  end
  for _, part in ipairs(sheet.parts) do
    part.sensor = part.kind ~= solidKind
    part.priority = part.priority or 0
    part.properties = part.properties or {}
  end
end

local function prepareFrame(sheet, frame)
  frame.properties = frame.properties or {}
  for _, shape in ipairs(frame.shapes) do
    local part = sheet.parts[shape.part]
    shape.kind, shape.priority = part.kind, part.priority
    shape.properties = setmetatable(shape.properties or {}, {__index = part.properties})
    rulesOfShape[shape] = sheet.rules
  end
end

-- Time counts in a unit in which milliseconds and ticks are both whole, so that nothing drifts.
local function prepareTime(sheet)
  local rate, finer = sheet.tick_rate, 1
  local function whole()
    return math.floor(rate * finer + 0.5)
  end
  while finer < 10000 and whole() / finer ~= rate do
    finer = finer * 10
  end
  sheet.unitsPerTick = 1000 * finer
  sheet.unitsPerMs = whole() / finer == rate and whole() or rate * finer

  for _, animation in ipairs(sheet.animations) do
    local time = 0
    animation.ends = {[0] = 0}
    for i, step in ipairs(animation.steps) do
      local length = step.ticks and step.ticks * sheet.unitsPerTick or step.ms * sheet.unitsPerMs
      time = length < 0 and math.huge or time + length
      animation.ends[i] = time
    end
    animation.duration = time / sheet.unitsPerMs / 1000
  end
end

-- Returns the exported table, with methods. Its parts, frames and animations can be indexed by
-- name as well as by number.
function hitloom.load(path)
  local sheet = assert(love.filesystem.load(path))()
  if type(sheet) ~= "table" or sheet.hitloom_love ~= 1 then
    error(path .. " is not an export that this loader can read", 2)
  end
  sheet.folder = path:match("^.*/") or ""
  indexByName(sheet.parts)
  indexByName(sheet.frames)
  indexByName(sheet.animations)
  prepareParts(sheet)
  for _, frame in ipairs(sheet.frames) do
    prepareFrame(sheet, frame)
  end
  prepareTime(sheet)
  return setmetatable(sheet, Sheet)
end

-- ---- Animation ----

local function frameAtUnits(sheet, animation, time)
  local ends, low, high = animation.ends, 1, #animation.steps
  if high == 0 then
    return nil
  end
  local loopStart = ends[(animation.loop_from or 1) - 1]
  if animation.loop and time >= ends[high] and ends[high] > loopStart then
    time = loopStart + math.fmod(time - loopStart, ends[high] - loopStart)
  end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if ends[middle] > time then
      high = middle
    else
      low = middle + 1
    end
  end
  return sheet.frames[animation.steps[low].frame], animation.steps[low]
end

-- The frame on show this many seconds after the start, and its step; nil with no steps.
function Sheet:frameAt(animation, seconds)
  local ms = math.floor(seconds * 1e9 + 0.5) / 1e6 -- 1.001 * 1000 would fall short of 1001
  return frameAtUnits(self, find(self.animations, "animation", animation), ms * self.unitsPerMs)
end

-- The same, by ticks of the sheet's tick_rate.
function Sheet:frameAtTick(animation, tick)
  return frameAtUnits(self, find(self.animations, "animation", animation), tick * self.unitsPerTick)
end

-- ---- Drawing ----

-- Draws the frame with its origin at x, y. All after y are optional; the angle is in radians.
function Sheet:draw(frame, x, y, flip, scale, angle)
  frame = find(self.frames, "frame", frame)
  local image = self.images[frame.image]
  if not image then
    return
  end
  image.texture = image.texture or love.graphics.newImage(self.folder .. image.file)
  if not frame.quad then
    local left, top, width, height = unpack(frame.region)
    frame.quad = love.graphics.newQuad(left, top, width, height, image.texture:getDimensions())
  end
  local offsetX, offsetY = 0, 0
  if frame.offset then
    offsetX, offsetY = unpack(frame.offset)
  end
  scale = scale or 1
  love.graphics.draw(image.texture, frame.quad, x, y, angle or 0, flip and -scale or scale, scale,
    frame.origin[1] - offsetX, frame.origin[2] - offsetY)
end

-- ---- Physics ----

local function direction(from, to)
  local x, y = to.x - from.x, to.y - from.y
  local length = math.sqrt(x * x + y * y)
  if length == 0 then
    return 1, 0, 0
  end
  return x / length, y / length, length
end

local function newCircle(center, radius, trim)
  return love.physics.newCircleShape(center.x, center.y, math.max(radius - trim.hair, HAIR / 4))
end

-- Box2D takes a rectangle of any size, which is not so of other polygons.
local function newBox(a, b, width, height, angle, trim)
  return love.physics.newRectangleShape((a.x + b.x) / 2, (a.y + b.y) / 2,
    math.max(width - 2 * trim.inset, HAIR), math.max(height - 2 * trim.inset, HAIR), angle)
end

local function newBar(a, b, thickness, trim)
  local x, y, length = direction(a, b)
  return newBox(a, b, length, thickness, math.atan2(y, x), trim)
end

-- Moves each side inwards. A sharp corner moves by twice that at most, or it would lose its tip.
local function insetCorners(corners, inset)
  local flat = {}
  for i, corner in ipairs(corners) do
    local ax, ay = direction(corner, corners[i - 1] or corners[#corners])
    local bx, by = direction(corner, corners[i + 1] or corners[1])
    local x, y, length = direction({x = -ax, y = -ay}, {x = bx, y = by})
    local halfSine = math.sqrt(math.max(1 - length * length / 4, 0))
    local move = length > 0 and inset / math.max(halfSine, 0.5) or 0
    flat[2 * i - 1], flat[2 * i] = corner.x + x * move, corner.y + y * move
  end
  return flat
end

local function farthestFrom(from, corners)
  local farthest, most = from, 0
  for _, corner in ipairs(corners) do
    local _, _, length = direction(from, corner)
    if length > most then
      farthest, most = corner, length
    end
  end
  return farthest
end

-- What is thinner than its skin, or refused by Box2D, becomes a bar from end to end.
local function newPolygon(corners, trim)
  local a = farthestFrom(corners[1], corners)
  local b = farthestFrom(a, corners)
  local x, y = direction(a, b)
  local thickness = 0
  for _, corner in ipairs(corners) do
    thickness = math.max(thickness, math.abs((corner.x - a.x) * y - (corner.y - a.y) * x))
  end
  if thickness > trim.inset then
    local made, polygon = pcall(love.physics.newPolygonShape, insetCorners(corners, trim.inset))
    if made then
      return polygon
    end
  end
  return newBar(a, b, thickness, trim)
end

-- `place` turns a point of the frame into a point of the body.
local function newShapes(shape, place, scale, trim)
  if shape.rect then
    local x, y, width, height = unpack(shape.rect)
    local a, b = place(x, y), place(x + width, y + height)
    return {newBox(a, b, width * scale, height * scale, 0, trim)}
  elseif shape.circle or shape.point then
    local x, y, radius = unpack(shape.circle or shape.point)
    return {newCircle(place(x, y), (radius or 0) * scale, trim)}
  elseif shape.capsule then
    local ax, ay, bx, by, radius = unpack(shape.capsule)
    local a, b = place(ax, ay), place(bx, by)
    local made = {newCircle(a, radius * scale, trim)}
    if ax ~= bx or ay ~= by then
      made[2], made[3] = newCircle(b, radius * scale, trim), newBar(a, b, 2 * radius * scale, trim)
    end
    return made
  end
  local made = {}
  for i, piece in ipairs(shape.pieces) do
    local corners = {}
    for at = 1, #piece, 2 do
      corners[#corners + 1] = place(piece[at], piece[at + 1])
    end
    made[i] = newPolygon(corners, trim)
  end
  return made
end

-- Destroys the fixtures that attach() gave the body, and no others.
function hitloom.detach(body)
  attached[body] = nil
  for _, fixture in ipairs(body:getFixtures()) do
    if rulesOfShape[fixture:getUserData()] then
      fixture:destroy()
    end
  end
end

-- Gives the body the frame's fixtures in place of the last frame's, and returns them. It does
-- nothing while its arguments stay the same. Each fixture's user data is its shape.
function Sheet:attach(body, frame, flip, scale)
  frame, flip, scale = find(self.frames, "frame", frame), flip and -1 or 1, scale or 1
  local last = attached[body]
  if last and last.frame == frame and last.flip == flip and last.scale == scale then
    return last.fixtures
  end
  hitloom.detach(body)

  local function place(x, y)
    return {x = (x - frame.origin[1]) * scale * flip, y = (y - frame.origin[2]) * scale}
  end
  local hair = self.rules.touching and -HAIR or HAIR
  local trim = {hair = hair, inset = hair + SKIN * love.physics.getMeter()}
  local fixtures = {}
  for _, shape in ipairs(frame.shapes) do
    for _, piece in ipairs(newShapes(shape, place, scale, trim)) do
      local fixture = love.physics.newFixture(body, piece, 0)
      fixture:setSensor(self.parts[shape.part].sensor)
      fixture:setUserData(shape)
      fixtures[#fixtures + 1] = fixture
    end
  end
  attached[body] = {frame = frame, flip = flip, scale = scale, fixtures = fixtures}
  return fixtures
end

local function allows(rules, a, b)
  for _, pair in ipairs(rules.pairs or {}) do
    if (pair[1] == a and pair[2] == b) or (pair[1] == b and pair[2] == a) then
      return true
    end
  end
  return rules.pairs == nil
end

-- For World:setContactFilter(): whether the `pairs` of both sheets let two fixtures meet. Fixtures
-- from elsewhere meet everything.
function hitloom.canMeet(fixtureA, fixtureB)
  local a, b = fixtureA:getUserData(), fixtureB:getUserData()
  local rulesA, rulesB = rulesOfShape[a], rulesOfShape[b]
  return not (rulesA and rulesB)
    or (allows(rulesA, a.kind, b.kind) and allows(rulesB, a.kind, b.kind))
end

return hitloom
