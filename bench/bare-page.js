// A minimal animated page: the browser's own cost, which is subtracted from each game's time.

/** Runs in the page. Draws 28 boxes and a counter. Each button animates `value` boxes and updates the counter. */
function drawBoxes() {
  document.body.innerHTML = `<button value="7">Deal</button><button value="1">Move</button><button>Undo</button><p>0</p>${'<div></div>'.repeat(28)}`;
  const boxes = [...document.querySelectorAll('div')];
  for (const box of boxes) box.style.cssText = 'float:left;width:90px;height:126px;border:1px solid';
  const counts = [];
  document.onclick = ({ target }) => {
    const count = target.value ? counts[counts.push(target.value) - 1] : counts.pop();
    for (const box of boxes.slice(0, count)) box.animate({ transform: ['translate(300px,100px)', 'none'] }, 200);
    document.querySelector('p').textContent = counts.length;
  };
}

export function publishBarePage(harness) {
  harness.pages.set('/bare.js', { body: `(${drawBoxes})()` });
  return {
    url: harness.publishPage('<body>', '<script defer src="/bare.js"></script>'),
    isDrawn: () => !!document.querySelector('div'),
    buttons: { deal: 'text=Deal', move: 'text=Move', undo: 'text=Undo' },
    getMoveCount: () => +document.querySelector('p').textContent,
  };
}
