import "chocolate-grundy";
import "chocolate-grundy/dist/chocolate-grundy.es.js";
import { explain, fillTable, type Table } from "chocolate-grundy/engine";

const table: Table = fillTable(26, { k: 1 });
const element = document.querySelector("chocolate-grundy");
const output = document.querySelector("output");

if (element && output) {
  element.ready.then(() => {
    if (element.cellRect(0, 0).width > 0) output.value = `Ready with ${table.values.length} cells.`;
  });
  element.addEventListener("grundy-step", ({ detail: { step, number, total } }) => {
    output.title = `${step.toUpperCase()}: ${number / total}`;
  });
  element.addEventListener("grundy-select", ({ detail: { y, z } }) => {
    output.value = `${table.get(y, z)}, with ${explain(y, z).diagonal.length} options on the diagonal.`;
  });
}
