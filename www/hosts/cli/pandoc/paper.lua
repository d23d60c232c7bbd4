-- What all the formats on paper share: pictures as files, and sentences as pandoc's text.

local command = require("grundy.command")

local paper = {}

--- These hold their pictures inside the file.
local SELF_CONTAINED = { docx = true, odt = true, pptx = true, epub = true, epub2 = true, epub3 = true, rtf = true, fb2 = true, ipynb = true }

--- Returns the path by which the document names the file. If the output is notes.tex, it is written to notes-figures/.
local function store(name, kind, content)
  local output = PANDOC_STATE.output_file or "-"
  if quarto or SELF_CONTAINED[FORMAT] or output:lower():match("%.pdf$") then
    pandoc.mediabag.insert(name, kind, content)
    return name
  end
  local stem = output == "-" and "chocolate-grundy" or pandoc.path.split_extension(pandoc.path.filename(output))
  -- TeX and Typst stumble on other characters in a path.
  local folder = stem:gsub("[^A-Za-z0-9-]+", "-") .. "-figures"
  local path = pandoc.path.join({ pandoc.path.directory(output), folder, name })
  pcall(pandoc.system.make_directory, pandoc.path.directory(path), true)
  local file, cause = io.open(path, "wb")
  if not file then command.fail("Cannot write a picture: " .. cause) end
  if not (file:write(content) and file:close()) then command.fail("Cannot write all of " .. path .. ".") end
  return folder .. "/" .. name
end

local function as_pdf(svg)
  local ok, pdf = pcall(pandoc.pipe, "rsvg-convert", { "--format=pdf" }, svg)
  if ok then return pdf end
  command.fail("LaTeX needs the pictures as PDF. Install rsvg-convert, from librsvg, or use --pdf-engine=typst.")
end

--- `width` is as on any of pandoc's images.
function paper.image(picture, width)
  local name = "chocolate-grundy-" .. pandoc.utils.sha1(picture.svg):sub(1, 12)
  local is_tex = FORMAT == "latex" or FORMAT == "beamer"
  local path = is_tex and store(name .. ".pdf", "application/pdf", as_pdf(picture.svg))
    or store(name .. ".svg", "image/svg+xml", picture.svg)
  -- LaTeX gets no alt text, since it cannot take every character. Its PDF has the numerals as text anyway.
  return pandoc.Image(is_tex and {} or picture.alt, path, "", { width = width })
end

function paper.words(html)
  return pandoc.utils.blocks_to_inlines(pandoc.read(html, "html").blocks)
end

--- Splits `printed.items` into rows of `printed.columns`. printed.ts describes `printed`.
function paper.rows(printed)
  local rows = pandoc.List()
  for index, step in ipairs(printed.items) do
    if (index - 1) % printed.columns == 0 then rows:insert(pandoc.List()) end
    rows[#rows]:insert(step)
  end
  return rows
end

--- The classes that captions.lua gives to the Div round a figure.
paper.FIGURE_CLASSES = {
  "grundy-figure", -- one that stays on one page
  "grundy-long", -- steps that may run on to another page
  "grundy-worksheet",
}

local function has_class(div, classes)
  return div.classes:find_if(function(class) return pandoc.List(classes):includes(class) end) ~= nil
end

--- Whether a block is a figure with one of these classes, or holds one.
function paper.holds(block, classes)
  local found = false
  pandoc.Blocks({ block }):walk({ Div = function(div) found = found or has_class(div, classes) end })
  return found
end

--- Puts `before` and `after` round each top-level block that holds such a figure. So if the author or Quarto has put
--- ours in a figure of their own, that is wrapped too.
function paper.surround(doc, classes, before, after)
  local blocks = pandoc.Blocks({})
  for _, block in ipairs(doc.blocks) do
    blocks:extend(paper.holds(block, classes) and { before, block, after } or { block })
  end
  doc.blocks = blocks
  return doc
end

--- Takes our divs away again, except those that a link may lead to.
function paper.without_divs(doc)
  return doc:walk({
    Div = function(div)
      if div.identifier == "" and has_class(div, paper.FIGURE_CLASSES) then return div.content end
    end,
  })
end

return paper
