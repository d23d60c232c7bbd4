-- Makes a figure with a caption the document's own kind of figure, and lets the text refer to it as @id.

local command = require("grundy.command")

local captions = {}

local NO_BREAK_SPACE = "\u{a0}"

local function quarto_numbers(id) return quarto and id:match("^fig%-") end
--- pandoc-crossref is not for Typst, which would number each caption a second time.
local function crossref_numbers(id) return FORMAT ~= "typst" and id:match("^fig:") end

--- The figure's blocks, in a div whose class lets a format find them again.
function captions.labelled(figure, blocks)
  local id = figure.id or ""
  local printed = figure.printed or {}
  local kind = printed.isWorksheet and "grundy-worksheet" or printed.isLong and "grundy-long" or "grundy-figure"
  if not figure.caption then return { pandoc.Div(blocks, { id = id, class = kind }) } end

  local caption = pandoc.Plain(pandoc.utils.blocks_to_inlines(pandoc.read(figure.caption, "markdown").blocks))
  local content = { pandoc.Div(blocks, { class = kind }) }
  if quarto_numbers(id) then
    local float = quarto.FloatRefTarget({ attr = pandoc.Attr(id), type = "Figure", content = content, caption_long = caption })
    return { float }
  end
  return { pandoc.Figure(content, { long = { caption } }, pandoc.Attr(id)) }
end

local function is_typeset()
  return FORMAT == "latex" or FORMAT == "beamer" or FORMAT == "typst"
end

--- Pandoc numbers figures only where a typesetter does it. Returns the document, and each figure's number by its id.
local function with_numbers(doc, name_of)
  local numbers, count = {}, 0
  local is_numbered_by_writer = PANDOC_WRITER_OPTIONS.extensions:includes("native_numbering")
  doc = doc:walk({
    Figure = function(figure)
      local first = figure.caption.long[1]
      if not first or not first.content then return nil end
      count = count + 1
      numbers[figure.identifier] = count
      if is_numbered_by_writer then return nil end
      local numbered = pandoc.Plain(pandoc.Inlines(name_of(count) .. ": ") .. first.content)
      figure.caption = { long = { numbered, table.unpack(figure.caption.long, 2) } }
      return figure
    end,
  })
  return doc, numbers
end

--- Quarto and pandoc-crossref number the figures whose ids are in their style, and resolve references to them.
function captions.numbered(doc, answer)
  local function name_of(number)
    return (answer.figureName:format(number):gsub(" ", NO_BREAK_SPACE))
  end
  local captioned, uncaptioned = {}, {}
  local has_own, has_crossref = false, false
  for _, figure in ipairs(answer.figures) do
    local id = figure.id or ""
    if not figure.caption then
      uncaptioned[id] = true
    elseif crossref_numbers(id) then
      has_crossref = true
    elseif not quarto_numbers(id) then
      captioned[id] = true
      has_own = true
    end
  end

  local numbers = {}
  if has_own and not (is_typeset() or has_crossref or quarto) then doc, numbers = with_numbers(doc, name_of) end

  local function reference(id)
    if FORMAT == "typst" then return pandoc.RawInline("typst", ("#ref(label(%q))"):format(id)) end
    if is_typeset() then return pandoc.RawInline("latex", answer.figureName:gsub(" ", "~"):format("\\ref{" .. id .. "}")) end
    if numbers[id] then return pandoc.Link(name_of(numbers[id]), "#" .. id) end
    command.fail(("To refer to “%s”, begin its id with “%s”."):format(id, quarto and "fig-" or "fig:"))
  end

  return doc:walk({
    Cite = function(cite)
      local inlines = pandoc.Inlines({})
      for index, citation in ipairs(cite.citations) do
        local id = citation.id
        if uncaptioned[id] and not captioned[id] then
          command.fail(("@%s refers to a figure with no number. Give that figure a caption."):format(id))
        end
        if not captioned[id] then return nil end
        if index > 1 then inlines:extend(pandoc.Inlines(", ")) end
        if #citation.prefix > 0 then inlines:extend(citation.prefix .. { pandoc.Space() }) end
        inlines:insert(reference(id))
        inlines:extend(citation.suffix)
      end
      return inlines
    end,
  })
end

return captions
