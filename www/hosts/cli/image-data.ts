// Node has no ImageData, in which the engine returns pixels. The build puts this in its place.
export class ImageData {
  readonly height: number;

  constructor(
    readonly data: Uint8ClampedArray,
    readonly width: number,
  ) {
    this.height = data.length / 4 / width;
  }
}
