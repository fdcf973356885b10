-- LOVE with no display. love.graphics only lists what it is told to draw, in `drawn`.

function love.conf(settings)
  for _, name in ipairs({"window", "graphics", "audio", "sound", "joystick", "video"}) do
    settings.modules[name] = false
  end
end

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

drawn = {}
love.graphics = {}

function love.graphics.newImage(file)
  local pixels = love.image.newImageData(file)
  return {file = file, getDimensions = function() return pixels:getDimensions() end}
end

function love.graphics.newQuad(x, y, width, height)
  return {x, y, width, height}
end

function love.graphics.draw(image, quad, ...)
  local transform = love.math.newTransform(...)
  local left, top = transform:transformPoint(0, 0)
  local right = transform:transformPoint(quad[3], 0)
  drawn[#drawn + 1] = {file = image.file, region = quad, sides = {left, right}, top = top}
end
