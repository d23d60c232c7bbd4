/** The red, green, blue and opacity of an image's top right pixel, as an `<img>` shows it. */
export const cornerOf = (page, src) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(image.width - 2, 1, 1, 1).data];
  }, src);
