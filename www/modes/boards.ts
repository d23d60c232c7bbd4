// What the chocolate shows, beside the table and in a game.
import type { Bar, Move } from "../engine/wasm.ts";
import { departed, ease } from "../motion.ts";
import { type Board, type Break, isHidden, type Scene } from "../scene.ts";
import { views } from "../strings/interface.ts";
import { board as words } from "../strings/play.ts";

/** A scene whose chocolate is `bar`, with the pointed cut, or else the one that is on its way. */
export function withBar(parts: Omit<Scene, "board">, bar: Bar, pointed: Break | undefined): Scene {
  const board = (progress: number): Board => {
    const moving = scene.moving ?? [];
    const gone = departed(progress, moving.length);
    const [index, sliding] = [Math.floor(gone), !pointed && gone < moving.length];
    const cut = sliding ? moving[index] : (pointed ?? scene.shown);
    if (!cut) return { bar, caption: views.bar(bar) };
    const from = moving[index - 1];
    // The knife slides between parallel grooves only.
    const slides = sliding && from && (from.group === "left") === (cut.group === "left");
    const caption = isHidden(scene, cut) ? views.cutLeaves(cut) : views.cutValue(cut);
    return { bar, cut, caption, ...(slides && { slide: { from, share: ease(gone % 1) } }) };
  };
  const scene: Scene = { ...parts, board };
  return scene;
}

export function gameBoard(position: Move, cut: Break | undefined): Board {
  const caption = cut ? words.cut(cut as Move) : words.position(position.x, position);
  return { bar: position, strip: position.x, cut, caption };
}
