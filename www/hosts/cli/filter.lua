-- Lets pandoc and Quarto read <chocolate-grundy>. A web page gets the live figure with its picture inside,
-- and every other format gets what paper does. command.js, beside this file, does the drawing.

local folder = pandoc.path.directory(PANDOC_SCRIPT_FILE)
local WEB_FORMATS = { html = true, html4 = true, html5 = true, revealjs = true, slidy = true, slideous = true, s5 = true, dzslides = true }
local FIGURE = "<chocolate%-grundy[%s/>]"
local SCRIPT = "<script[^>]*chocolate%-grundy[.%a]*%.js"
local lang = ""

local function has(raw, pattern)
  return (raw.t == "RawInline" or raw.t == "RawBlock") and raw.format:match("html") and raw.text:lower():match(pattern)
end

local function draw(target, html)
  local ok, result = pcall(pandoc.pipe, "node", { pandoc.path.join({ folder, "command.js" }), "for-pandoc", target, lang }, html)
  if ok then return result end
  io.stderr:write("chocolate-grundy: a figure could not be drawn. The cause is above, or else Node is not installed.\n")
  os.exit(1)
end

-- Web pages

local function inline_script(name)
  local file = io.open(pandoc.path.join({ folder, name }))
  if not file then return "" end
  local text = file:read("a")
  file:close()
  return "<script>" .. text .. "</script>"
end

local function add_to_head(meta, html)
  if quarto then return quarto.doc.include_text("in-header", html) end
  local includes = meta["header-includes"]
  if pandoc.utils.type(includes) ~= "List" then includes = pandoc.List({ includes }) end
  includes:insert(pandoc.Blocks({ pandoc.RawBlock("html", html) }))
  meta["header-includes"] = includes
end

-- A figure is sized by its text, and a slide's text is so large that it would run off the slide.
local SLIDE_STYLE = [[<style>
  .reveal chocolate-grundy { font-size: 30px }
  .reveal chocolate-grundy[show*="table"] { height: 460px }
  .reveal chocolate-grundy[show*="steps"] { font-size: 20px }
  .reveal chocolate-grundy:is([show*="table"][show*="steps"], :not([show])) { height: 560px }
</style>]]

local function for_web(doc)
  local has_figure, has_script = false, false
  local function visit(raw)
    has_script = has_script or has(raw, SCRIPT)
    if not has(raw, FIGURE) then return nil end
    has_figure = true
    raw.text = draw("web", raw.text)
    return raw
  end
  doc = doc:walk({ RawInline = visit, RawBlock = visit })
  if has_figure and not has_script then
    add_to_head(doc.meta, inline_script("chocolate-grundy." .. lang:lower():sub(1, 2) .. ".js") .. inline_script("chocolate-grundy.js"))
  end
  if has_figure and FORMAT == "revealjs" then add_to_head(doc.meta, SLIDE_STYLE) end
  return doc
end

-- Everything else

local function stored(image)
  if not image.src:match("^data:image/svg") then return nil end
  local kind, svg = pandoc.mediabag.fetch(image.src)
  image.src = "chocolate-grundy-" .. pandoc.utils.sha1(svg) .. ".svg"
  pandoc.mediabag.insert(image.src, kind, svg)
  return image
end

-- pdflatex has this sign only in mathematics.
local function set_in_math(word)
  return word.text == "≤" and pandoc.Math("InlineMath", "\\le") or nil
end

local function paper_blocks(html)
  return pandoc.read(draw("paper", html), "html").blocks:walk({ Image = stored, Str = set_in_math })
end

-- A figure splits its paragraph. The words inside it are only for a browser that cannot run it.
local function split_at_figures(paragraph)
  local inlines = paragraph.content
  local figure, at = inlines:find_if(function(inline) return has(inline, FIGURE) end)
  if not figure then return nil end
  local _, close = inlines:find_if(function(inline) return has(inline, "</chocolate%-grundy%s*>") end, at)
  local before = pandoc.Para({ table.unpack(inlines, 1, at - 1) })
  local after = pandoc.Para({ table.unpack(inlines, (close or at) + 1) })
  local blocks = pandoc.Blocks(#before.content > 0 and { before } or {}) .. paper_blocks(figure.text)
  return blocks .. (split_at_figures(after) or pandoc.Blocks(#after.content > 0 and { after } or {}))
end

local function for_paper(doc)
  -- An e-book would keep our raw tags. A phrase's words stand between two of them, and stay.
  local function is_ours(raw) return has(raw, "</?chocolate%-grundy") or has(raw, SCRIPT) end
  return doc:walk({ Para = split_at_figures, Plain = split_at_figures }):walk({
    RawBlock = function(raw) return is_ours(raw) and paper_blocks(raw.text) or nil end,
    RawInline = function(raw)
      if has(raw, FIGURE) then return pandoc.utils.blocks_to_inlines(paper_blocks(raw.text)) end
      return is_ours(raw) and {} or nil
    end,
  })
end

function Pandoc(doc)
  lang = pandoc.utils.stringify(doc.meta.lang or "")
  return WEB_FORMATS[FORMAT] and for_web(doc) or for_paper(doc)
end
