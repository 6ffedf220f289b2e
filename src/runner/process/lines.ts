/** Cuts a stream of text into lines, however it arrives: a byte at a time, or many lines at once. */
export class LineSplitter {
  readonly #onLine: (line: string) => void;
  readonly #maxLength: number;
  #partial = "";

  /** Of a line longer than `maxLength`, only the start is kept. */
  constructor(onLine: (line: string) => void, maxLength = Infinity) {
    this.#onLine = onLine;
    this.#maxLength = maxLength;
  }

  add(text: string): void {
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.#keep(text.slice(start, end));
      this.#emit();
      start = end + 1;
    }
    this.#keep(text.slice(start));
  }

  /** Gives up waiting for the end of the last line. */
  flush(): void {
    if (this.#partial !== "") this.#emit();
  }

  #keep(text: string): void {
    this.#partial += text.slice(0, this.#maxLength - this.#partial.length);
  }

  #emit(): void {
    const line = this.#partial;
    this.#partial = "";
    this.#onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  }
}
