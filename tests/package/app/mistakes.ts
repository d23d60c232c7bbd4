// Each of these must be refused, which shows that the types have not decayed to `any`.
import type { ChocolateGrundyElement } from "chocolate-grundy";
import { explain, fillTable, grundy, winningMoves } from "chocolate-grundy/engine";
import { figureSvg } from "chocolate-grundy/figure";

const element: ChocolateGrundyElement = document.createElement("chocolate-grundy");

// @ts-expect-error The size is a number.
fillTable("26");
// @ts-expect-error There is no such option.
grundy(1, 2, { stair: 2 });
// @ts-expect-error There is no such group.
explain(1, 2).right;
// @ts-expect-error A position has no value.
winningMoves(1, 1, 2)[0]?.value;
// @ts-expect-error A cell needs both coordinates.
element.cellRect(1);
// @ts-expect-error An answer names no cell.
document.addEventListener("grundy-answer", (event) => event.detail.y);
// @ts-expect-error A cell's own argument has no example.
document.addEventListener("grundy-step", (event) => event.detail.example.length);
// @ts-expect-error A phrase is no figure.
document.createElement("chocolate-grundy-link").ready;
// @ts-expect-error The settings are named.
figureSvg("cell=2,5");
