/** viewer.js, as a page's other scripts see it. */
declare const gridarenaViewer: {
  mount(element: Element, replay: string, options: object): () => void;
};

/** Returns the way to remove it. */
export function mountViewer(element: Element, replay: string, options: object): () => void {
  return gridarenaViewer.mount(element, replay, options);
}
