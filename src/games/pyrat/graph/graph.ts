import { quote } from "../../../core/errors.js";
import { createRandom, type Seed } from "../../../core/randomness/random.js";
import { DisjointSets } from "../generators/disjoint-sets.js";

/** The edges that leave one vertex. The two lists run in step. */
interface Links<Vertex> {
  readonly neighbors: Vertex[];
  readonly weights: number[];
}

/** A weighted graph whose edges may be one-way. Vertices are compared as Map keys are. */
export class Graph<Vertex = number> {
  readonly #links = new Map<Vertex, Links<Vertex>>();

  hasVertex(vertex: Vertex): boolean {
    return this.#links.has(vertex);
  }

  addVertex(vertex: Vertex): void {
    this.beforeChange();
    if (this.hasVertex(vertex))
      throw new Error(`${quote(vertex)} is already a vertex of the graph`);
    this.setLinks(vertex, [], []);
  }

  /** Removes its edges too. */
  removeVertex(vertex: Vertex): void {
    this.beforeChange();
    if (!this.hasVertex(vertex)) throw missingVertex(vertex);
    for (const other of this.possibleSources(vertex)) this.#unlink(other, vertex);
    this.#links.delete(vertex);
  }

  addEdge(from: Vertex, to: Vertex, weight = 1, symmetric = false): void {
    this.beforeChange();
    if (this.hasEdge(from, to) || (symmetric && this.hasEdge(to, from))) {
      throw new Error(`There is already an edge between ${quote(from)} and ${quote(to)}`);
    }
    this.#link(from, to, weight);
    if (symmetric && from !== to) this.#link(to, from, weight);
  }

  removeEdge(from: Vertex, to: Vertex, symmetric = false): void {
    this.beforeChange();
    if (!this.hasEdge(from, to)) throw missingEdge(from, to);
    if (symmetric && !this.hasEdge(to, from)) throw missingEdge(to, from);
    this.#unlink(from, to);
    if (symmetric) this.#unlink(to, from);
  }

  getVertices(): Vertex[] {
    return [...this.#links.keys()];
  }

  /** A two-way edge is listed once. */
  getEdges(): [Vertex, Vertex][] {
    const edges: [Vertex, Vertex][] = [];
    const done = new Set<Vertex>();
    for (const from of this.getVertices()) {
      for (const to of this.getNeighbors(from)) {
        if (!(done.has(to) && this.hasEdge(to, from))) edges.push([from, to]);
      }
      done.add(from);
    }
    return edges;
  }

  /** A new list, which the caller may change. */
  getNeighbors(vertex: Vertex): Vertex[] {
    return this.#linksOf(vertex).neighbors.slice();
  }

  /** Throws if there is no such edge. */
  getWeight(from: Vertex, to: Vertex): number {
    const { neighbors, weights } = this.#linksOf(from);
    const index = neighbors.indexOf(to);
    if (index < 0) throw missingEdge(from, to);
    return weights[index];
  }

  hasEdge(from: Vertex, to: Vertex): boolean {
    if (!this.hasVertex(to)) throw missingVertex(to);
    return this.#linksOf(from).neighbors.includes(to);
  }

  edgeIsSymmetric(from: Vertex, to: Vertex): boolean {
    if (!this.hasEdge(from, to)) throw missingEdge(from, to);
    return this.hasEdge(to, from);
  }

  nbVertices(): number {
    return this.#links.size;
  }

  nbEdges(): number {
    return this.getEdges().length;
  }

  /** Whether every vertex can be reached from the first. */
  isConnected(): boolean {
    const reached = new Set(this.getVertices().slice(0, 1));
    for (const vertex of reached) {
      for (const neighbor of this.getNeighbors(vertex)) reached.add(neighbor);
    }
    return reached.size === this.nbVertices();
  }

  /** Kruskal's algorithm. A seed breaks ties at random; a graph in several parts gives a forest. */
  minimumSpanningTree(randomSeed?: Seed): Graph<Vertex> {
    const edges =
      randomSeed === undefined
        ? this.getEdges()
        : createRandom(randomSeed).shuffled(this.getEdges());
    edges.sort((a, b) => this.getWeight(...a) - this.getWeight(...b));

    const tree = new Graph<Vertex>();
    const numbers = new Map(this.getVertices().map((vertex, index) => [vertex, index]));
    const parts = new DisjointSets(numbers.size);
    for (const vertex of numbers.keys()) tree.addVertex(vertex);
    for (const [from, to] of edges) {
      if (parts.join(numbers.get(from) as number, numbers.get(to) as number)) {
        tree.addEdge(from, to, this.getWeight(from, to), this.edgeIsSymmetric(from, to));
      }
    }
    return tree;
  }

  /** A deep copy: vertex, then neighbor, then weight. */
  asDict(): Record<string, Record<string, number>> {
    return Object.fromEntries(
      this.getVertices().map((from) => [
        String(from),
        Object.fromEntries(
          this.getNeighbors(from).map((to) => [String(to), this.getWeight(from, to)]),
        ),
      ]),
    );
  }

  /** Weights in the order of `getVertices`, with 0 for no edge. */
  asMatrix(): number[][] {
    return this.matrixOver(this.getVertices());
  }

  protected matrixOver(vertices: readonly Vertex[]): number[][] {
    return vertices.map((from) => {
      const neighbors = this.hasVertex(from) ? this.getNeighbors(from) : [];
      return vertices.map((to) => (neighbors.includes(to) ? this.getWeight(from, to) : 0));
    });
  }

  /** For a subclass that reads its edges from elsewhere: its last chance to call `setLinks`. */
  protected beforeChange(): void {}

  /** Adds a vertex and all its edges at once, unchecked: the quick way to fill a new graph. */
  protected setLinks(vertex: Vertex, neighbors: Vertex[], weights: number[]): void {
    this.#links.set(vertex, { neighbors, weights });
  }

  /** The vertices that could have an edge to `vertex`. */
  protected possibleSources(_vertex: Vertex): Iterable<Vertex> {
    return this.#links.keys();
  }

  #linksOf(vertex: Vertex): Links<Vertex> {
    const links = this.#links.get(vertex);
    if (!links) throw missingVertex(vertex);
    return links;
  }

  #link(from: Vertex, to: Vertex, weight: number): void {
    const { neighbors, weights } = this.#linksOf(from);
    neighbors.push(to);
    weights.push(weight);
  }

  #unlink(from: Vertex, to: Vertex): void {
    if (!(this.hasVertex(from) && this.hasEdge(from, to))) return;
    const { neighbors, weights } = this.#linksOf(from);
    const index = neighbors.indexOf(to);
    neighbors.splice(index, 1);
    weights.splice(index, 1);
  }
}

export function missingVertex(vertex: unknown): Error {
  return new Error(`${quote(vertex)} is not a vertex of the graph`);
}

export function missingEdge(from: unknown, to: unknown): Error {
  return new Error(`There is no edge from ${quote(from)} to ${quote(to)}`);
}
