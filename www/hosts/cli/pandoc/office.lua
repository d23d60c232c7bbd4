-- Figures in docx, ODT, EPUB and any other format, with only what pandoc itself can say.

local paper = require("grundy.paper")

local office = {}

--- In ems: the column of a usual page, and the tallest picture that it has room for. Pandoc's em is 12 pt.
local PAGE = { width = 34, height = 42, points_per_em = 12 }
--- These can hold pictures in a table.
local HAS_GRID = { docx = true, odt = true, epub = true, epub2 = true, epub3 = true }

local function ems_of(width)
  if width.unit == "%" then return PAGE.width * width.amount / 100 end
  return width.unit == "pt" and width.amount / PAGE.points_per_em or width.amount
end

local function fitted(picture, wanted)
  local ems = math.min(wanted, PAGE.width, PAGE.height * picture.width / picture.height)
  return paper.image(picture, ("%.2fin"):format(ems * PAGE.points_per_em / 72))
end

local function blocks_of(item, width)
  local blocks = pandoc.Blocks({})
  if item.picture then blocks:insert(pandoc.Para({ fitted(item.picture, width) })) end
  if item.html then blocks:insert(pandoc.Para(paper.words(item.html))) end
  return blocks
end

local function grid(printed, width)
  local aligns, shares = {}, {}
  for column = 1, printed.columns do
    aligns[column] = pandoc.AlignLeft
    shares[column] = width / PAGE.width / printed.columns
  end
  -- One em of each cell is its margin.
  local widest = width / printed.columns - 1
  local rows = paper.rows(printed):map(function(steps)
    local cells = steps:map(function(step) return blocks_of(step, math.min(step.picture.width, widest)) end)
    while #cells < printed.columns do cells:insert({}) end
    return cells
  end)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, shares, {}, rows))
end

function office.blocks(figure)
  local printed = figure.printed
  local width = figure.width and math.min(ems_of(figure.width), PAGE.width)
  if printed.columns and HAS_GRID[FORMAT] then return { grid(printed, width or PAGE.width) } end
  local blocks = pandoc.Blocks({})
  for _, item in ipairs(printed.items) do
    blocks:extend(blocks_of(item, width or item.picture and item.picture.width))
  end
  return blocks
end

--- Word's writer would put a figure that holds a div into a table of its own.
office.finish = paper.without_divs

return office
