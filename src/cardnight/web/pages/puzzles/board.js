/**
 * One position on the game's own screen, and the lines that are played out from it.
 *
 * @typedef {import("../learn/page.js").Scene & {clue?: import("../../ui/phrases.js").Phrase}} Scene
 */

import { Stage } from "../../table/stage.js";
import { infoOf, markButtons, putCardsBack } from "../learn/staging.js";

/** @import { GameInfo, ScreenModule, Table } from "../../table/screen.js" */

const MOVE_TAKES = 800;

export class Board {
  #stage;
  #controls;
  #prompt;
  #onScene;
  #seq = 0;
  #destroyed = false;

  /**
   * @param {HTMLElement} area
   * @param {{game: GameInfo, module: ScreenModule} & Pick<Table, "play" | "check">} source
   * @param {Scene} scene
   * @param {(scene: Scene) => void} onScene
   */
  constructor(area, { game, module, play, check }, scene, onScene) {
    const players = (scene.view.cards_left ?? scene.view.hand_sizes).length;
    const info = infoOf(game.name, "puzzle", players, scene);
    this.#stage = new Stage(area, module, { game, info, play, check });
    this.#controls = module.lessonControls;
    this.#prompt = this.#stage.table.prompt;
    this.#onScene = onScene;
    this.#show(scene);
  }

  /**
   * Resolves to false if the board was taken away before the end.
   * @param {Scene[]} scenes
   */
  async playOut(scenes) {
    this.pointOut(null);
    for (const [index, scene] of scenes.entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, MOVE_TAKES));
      if (this.#destroyed) return false;
      this.#show(scene);
    }
    return true;
  }

  /**
   * Returns the first thing to press.
   * @param {string | null} move
   */
  pointOut(move) {
    if (move) putCardsBack(this.#stage.root, this.#controls);
    return markButtons(this.#stage.root, this.#controls, move);
  }

  /**
   * Takes no more moves, and says this in place of whose turn it is.
   * @param {string} text
   */
  rest(text) {
    this.#stage.root.inert = true;
    this.#prompt(text);
    this.#stage.table.prompt = () => {};
  }

  destroy() {
    this.#destroyed = true;
    this.#stage.destroy();
  }

  /** @param {Scene} scene */
  #show(scene) {
    const seq = this.#seq++;
    this.#stage.show({ ...scene, seq, deal: 1, startsAt: 0, fresh: seq > 0 });
    this.#onScene(scene);
  }
}
