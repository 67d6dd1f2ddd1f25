import { kindIn } from '../sim/frame.ts';
import type { Page } from './page.ts';

/** A press that moves further than this, in pixels, is a drag and not a click. */
const CLICK_SLACK = 5;
/** What the pointer's controls hold before anyone has pointed. */
const NOWHERE = { x: 0, z: 0 };

/** Clicks select, drags move what can be moved, and while a person drives the pointer aims and the button fires. */
export function listenToPointer({ session, stage, controls, life: signal }: Page, element: HTMLElement): void {
  /** The one pointer that is heeded while it is down. Other fingers are on the stick, or pinching. */
  let pressed: { pointerId: number; x: number; y: number; id: number | undefined } | undefined;
  /** The entity being dragged, and where it stood relative to the pointer when it was taken. */
  let dragged: { id: number; offsetX: number; offsetZ: number } | undefined;
  const isDraggable = (id: number | undefined): boolean =>
    id !== undefined && Boolean(kindIn(stage.picture!.frame, id)?.draggable);

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || !stage.picture || (pressed && pressed.pointerId !== event.pointerId)) return;
    const { offsetX: x, offsetY: y, pointerId } = event;
    const id = stage.pick(x, y);
    const spot = stage.rig.toGround(x, y);
    pressed = { pointerId, x, y, id };
    controls.pointer = () => stage.rig.toGround(x, y);
    if (id !== undefined && spot && isDraggable(id)) {
      dragged = { id, offsetX: stage.picture.x(id) - spot.x, offsetZ: stage.picture.z(id) - spot.z };
      stage.rig.controls.enabled = false;
      element.setPointerCapture(pointerId);
    } else if (stage.picture.frame.driven !== undefined && !session.paused.value && controls.press('Click')) {
      pressed.id = undefined;
      // A finger has no other button to orbit with, and one that aims must not turn the camera.
      stage.rig.controls.enabled = false;
    }
  }

  function onMove({ offsetX: x, offsetY: y, buttons, pointerId }: PointerEvent): void {
    if (pressed && pressed.pointerId !== pointerId) return;
    controls.pointer = () => stage.rig.toGround(x, y);
    const spot = dragged && stage.rig.toGround(x, y);
    if (dragged && spot)
      session.command({ type: 'place', id: dragged.id, x: spot.x + dragged.offsetX, z: spot.z + dragged.offsetZ });
    if (buttons || !stage.picture) return;
    const id = stage.pick(x, y);
    const idle = id === undefined ? '' : 'pointer';
    element.style.cursor = isDraggable(id) ? 'grab' : stage.picture.frame.driven === undefined ? idle : 'crosshair';
  }

  function onUp(event: PointerEvent): void {
    if (pressed?.pointerId !== event.pointerId) return;
    if (event.pointerType === 'touch') controls.pointer = () => NOWHERE;
    const stayed = Math.hypot(event.offsetX - pressed.x, event.offsetY - pressed.y) <= CLICK_SLACK;
    if (stayed && pressed.id !== undefined && kindIn(stage.picture!.frame, pressed.id)?.machine !== undefined)
      session.selected.value = pressed.id;
    controls.release('Click');
    stage.rig.controls.enabled = true;
    pressed = dragged = undefined;
  }

  // Captured, so that a drag is known before the orbit controls hear of the press.
  element.addEventListener('pointerdown', onDown, { capture: true, signal });
  element.addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
}
