import { nothing, render } from 'lit';
import { View } from './view.ts';

/**
 * A view that renders a template. Templates bind text as `.textContent`: a browser that translates the page replaces text nodes,
 * and Lit would update the old ones.
 */
export abstract class TemplateView<Model> extends View<Model> {
  protected abstract renderModel(model: Model): unknown;

  protected applyModel(model: Model | undefined): void {
    render(model === undefined ? nothing : this.renderModel(model), this, { host: this });
  }
}
