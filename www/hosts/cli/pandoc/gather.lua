-- Finds the figures in a document. Markdown makes separate pieces of a start tag, the words inside and an end tag,
-- even in separate paragraphs. This gathers each figure into one span, and then puts blocks in that span's place.

local gather = {}

local MARKER = '<span data%-grundy="(%w+)"></span>'

local function walk_raw_html(doc, visit)
  local function visit_html(raw)
    if raw.format:match("html") then return visit(raw), false end
  end
  return doc:walk({ traverse = "topdown", RawInline = visit_html, RawBlock = visit_html })
end

function gather.raw_html(doc)
  local pieces = pandoc.List()
  walk_raw_html(doc, function(raw) pieces:insert(raw.text) end)
  return pieces
end

-- Markers

--- A figure's number, "end", or nil for anything but a marker.
local function marker_of(inline)
  return inline.t == "Span" and inline.attributes.grundy or nil
end

local function is_start(inline) return tonumber(marker_of(inline)) end
local function is_end(inline) return marker_of(inline) == "end" end
local function is_paragraph(block) return block.t == "Para" or block.t == "Plain" end

local function split_at_markers(html)
  local inlines = pandoc.Inlines({})
  local function add_html(text)
    if text ~= "" then inlines:insert(pandoc.RawInline("html", text)) end
  end
  local done = 1
  for from, name, after in html:gmatch("()" .. MARKER .. "()") do
    add_html(html:sub(done, from - 1))
    inlines:insert(pandoc.Span({}, { grundy = name }))
    done = after
  end
  add_html(html:sub(done))
  return inlines
end

local function with_markers(doc, pieces, is_web)
  local index = 0
  return walk_raw_html(doc, function(raw)
    index = index + 1
    local html = pieces[index]
    if html == raw.text then return nil end
    if raw.t == "RawInline" then return split_at_markers(html) end
    -- Paper would drop raw HTML, and with it the text round the figure.
    return is_web and pandoc.Plain(split_at_markers(html)) or pandoc.read(html, "html").blocks
  end)
end

-- From markers to spans

local function slice(list, from, to)
  return pandoc.Inlines({ table.unpack(list, from, to) })
end

--- Makes a span of what stands between two markers.
local function gather_inlines(inlines)
  local result = pandoc.Inlines({})
  local start
  for _, inline in ipairs(inlines) do
    if start and is_end(inline) then
      local span = pandoc.Span(slice(result, start + 1), { figure = marker_of(result[start]), class = "grundy" })
      result = slice(result, 1, start - 1)
      result:insert(span)
      start = nil
    else
      result:insert(inline)
      if is_start(inline) then start = #result end
    end
  end
  return result
end

--- Joins a paragraph in which a figure starts with the blocks that follow, as far as the figure's end.
local function gather_blocks(blocks)
  local result = pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    local last = result[#result]
    if last and is_paragraph(last) and last.content:find_if(is_start) then
      local joined = last.content .. { pandoc.Space() } .. pandoc.utils.blocks_to_inlines({ block })
      result[#result] = pandoc.Para(gather_inlines(joined))
    else
      result:insert(block)
    end
  end
  return result
end

--- `pieces` take the place of the document's raw HTML.
function gather.into_spans(doc, pieces, is_web)
  return with_markers(doc, pieces, is_web):walk({ Inlines = gather_inlines, Blocks = gather_blocks })
end

-- From spans to blocks

local function number_of(inline)
  return inline.t == "Span" and inline.classes:includes("grundy") and tonumber(inline.attributes.figure)
end

local function is_blank(inline)
  return inline.t == "Space" or inline.t == "SoftBreak"
end

--- A figure splits its paragraph. One inside a heading, a span or a link comes after it.
local function split_block(block, blocks_for)
  local result = pandoc.Blocks({})
  local function add_with_figures_after(part)
    local figures = pandoc.Blocks({})
    result:insert(part:walk({
      Span = function(span)
        local blocks = number_of(span) and blocks_for(number_of(span), span.content)
        if not blocks then return nil end
        figures:extend(blocks)
        return {}
      end,
    }))
    result:extend(figures)
  end
  if not is_paragraph(block) then
    add_with_figures_after(block)
    return result
  end

  local words = pandoc.Inlines({})
  local function end_paragraph()
    if words:find_if(function(inline) return not is_blank(inline) end) then
      add_with_figures_after(pandoc[block.t](words))
    end
    words = pandoc.Inlines({})
  end
  for _, inline in ipairs(block.content) do
    local blocks = number_of(inline) and blocks_for(number_of(inline), inline.content)
    if blocks then
      end_paragraph()
      result:extend(blocks)
    elseif #words > 0 or not is_blank(inline) then
      words:insert(inline)
    end
  end
  end_paragraph()
  return result
end

local function has_figure(block)
  local found = false
  block:walk({ Span = function(span) found = found or number_of(span) end })
  return found
end

--- `blocks_for` gets a figure's number and what is inside its span. If it returns nil, that stays where it is.
function gather.replace_spans(doc, blocks_for)
  return doc
    :walk({ Block = function(block) return has_figure(block) and split_block(block, blocks_for) or nil end })
    :walk({ Span = function(span) return number_of(span) and span.content or nil end })
end

return gather
