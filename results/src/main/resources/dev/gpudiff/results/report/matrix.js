/** The grid of cases by device. Only the rows in view exist, so their number costs nothing. */
class Matrix {
  static ROW_HEIGHT = 26;
  static SPARE_ROWS = 8;

  #view = byId('matrix');
  #head = byId('matrix-head');
  #body = byId('matrix-body');
  #rows = [];
  #devices = [];
  #row = 0;
  #column = 0;
  #onChoice;

  /** Takes what to call with a row and a device whenever another cell is chosen. */
  constructor(onChoice) {
    this.#onChoice = onChoice;
    this.#view.addEventListener('scroll', () => this.#draw());
    this.#view.addEventListener('keydown', (event) => this.#press(event));
    this.#body.addEventListener('click', (event) => this.#click(event));
    new ResizeObserver(() => this.#draw()).observe(this.#view);
  }

  /** Shows other rows and columns, and chooses the worst cell of a row: by default, the first. */
  show(rows, devices, row = rows[0]) {
    this.#rows = rows;
    this.#devices = devices;
    this.#view.style.setProperty('--columns', Math.max(1, devices.length));
    this.#view.setAttribute('aria-rowcount', rows.length + 1);
    this.#body.style.height = `${rows.length * Matrix.ROW_HEIGHT}px`;
    this.#head.replaceChildren(
      ...['case', ...devices.map((device) => device.id)].map((text) =>
        element('div', { role: 'columnheader' }, text.replaceAll(':', ':\u200b')),
      ),
    );
    this.#choose(Math.max(0, rows.indexOf(row)), this.#worstColumn(row));
  }

  #worstColumn(row) {
    const ranks = this.#devices.map((device) => row?.cells[device.index]?.rank ?? Infinity);
    return ranks.indexOf(Math.min(...ranks));
  }

  #choose(row, column) {
    this.#row = Math.max(0, Math.min(row, this.#rows.length - 1));
    this.#column = Math.max(0, Math.min(column, this.#devices.length - 1));
    const top = this.#row * Matrix.ROW_HEIGHT;
    const lowest = top + Matrix.ROW_HEIGHT - this.#height();
    this.#view.scrollTop = Math.min(top, Math.max(lowest, this.#view.scrollTop));
    this.#draw();
    const cell = byId('chosen-cell')?.getBoundingClientRect();
    const view = this.#view.getBoundingClientRect();
    if (cell && (cell.left < view.left || cell.right > view.right)) {
      this.#view.scrollLeft += cell.right - view.left - this.#view.clientWidth;
    }
    this.#onChoice(this.#rows[this.#row], this.#devices[this.#column]);
  }

  #height() {
    return this.#view.clientHeight - this.#head.offsetHeight;
  }

  #press(event) {
    const page = Math.floor(this.#height() / Matrix.ROW_HEIGHT);
    const step = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [-Infinity, 0],
      End: [Infinity, 0],
    }[event.key];
    if (step && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.#choose(this.#row + step[0], this.#column + step[1]);
    } else if (event.key === 'Enter') {
      byId('detail').focus();
    }
  }

  #click(event) {
    const line = event.target.closest('[data-row]');
    if (line) {
      const row = Number(line.dataset.row);
      const cell = event.target.closest('[data-column]');
      this.#choose(row, cell ? Number(cell.dataset.column) : this.#worstColumn(this.#rows[row]));
    }
  }

  #draw() {
    const first = Math.floor(this.#view.scrollTop / Matrix.ROW_HEIGHT);
    const from = Math.max(0, first - Matrix.SPARE_ROWS);
    const to = first + Math.ceil(this.#height() / Matrix.ROW_HEIGHT) + Matrix.SPARE_ROWS;
    this.#body.replaceChildren(
      ...this.#rows.slice(from, to).map((row, offset) => this.#line(row, from + offset)),
    );
    // A screen reader announces the cell only when the attribute changes.
    this.#view.removeAttribute('aria-activedescendant');
    if (byId('chosen-cell')) {
      this.#view.setAttribute('aria-activedescendant', 'chosen-cell');
    }
  }

  #line(row, index) {
    const chosen = index === this.#row;
    const cells = this.#devices.map((device, column) => {
      const cell = row.cells[device.index];
      const choice =
        chosen && column === this.#column ? { id: 'chosen-cell', 'aria-selected': true } : {};
      return element(
        'div',
        { class: 'cell', role: 'gridcell', 'data-column': column, ...choice },
        cell ? verdictBadge(cell) : quiet('\u2013'),
      );
    });
    const line = element(
      'div',
      { class: chosen ? 'row chosen' : 'row', role: 'row', 'aria-rowindex': index + 2, 'data-row': index },
      element('div', { class: 'name', role: 'rowheader', title: row.name }, element('bdi', {}, row.name)),
      cells,
    );
    line.style.top = `${index * Matrix.ROW_HEIGHT}px`;
    return line;
  }
}

