// Storybook's own `args` parameter leaves out any text with punctuation, such as a position or a caption. This keeps such
// controls in a `text` parameter beside it, so that a shared link shows the same board.
import { STORY_ARGS_UPDATED, STORY_CHANGED, STORY_RENDERED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';

const URL_SAFE_TEXT = /^[\w -]*$/;

const isPunctuatedText = (value: unknown) => {
  const items = [value].flat();
  return items.every((item) => typeof item === 'string') && items.some((item) => !URL_SAFE_TEXT.test(item));
};

const acceptsText = (type?: string | { name: string }) => typeof type === 'object' && ['string', 'array'].includes(type.name);

// Storybook writes parameters back without escaping them, so `_` stands for `%`.
const encodeArgs = (args: object) => encodeURIComponent(JSON.stringify(args)).replaceAll('_', '%5F').replaceAll('%', '_');

function decodeArgs(text: string): object {
  try {
    return Object(JSON.parse(decodeURIComponent(text.replaceAll('_', '%'))));
  } catch {
    console.warn('The `text` parameter of this URL is not valid encoded JSON, so its controls are not restored.');
    return {};
  }
}

addons.register('spiderette/text-in-links', (api) => {
  const initialText = api.getQueryParam('text');
  const setTextParam = (text: string | null) => api.applyQueryParams({ text }, { replace: true });

  api.once(STORY_RENDERED, () => {
    const story = api.getCurrentStoryData();
    if (!initialText || story.type !== 'story') return;
    const args = Object.entries(decodeArgs(initialText)).filter(
      ([name, value]) => acceptsText(story.argTypes?.[name]?.type) && isPunctuatedText(value),
    );
    api.updateStoryArgs(story, Object.fromEntries(args));
  });

  function syncTextParam() {
    const story = api.getCurrentStoryData();
    if (story.type !== 'story') return setTextParam(null);
    const isChanged = (name: string) => String(story.args?.[name]) !== String(story.initialArgs?.[name]);
    const args = Object.entries(story.args ?? {}).filter(([name, value]) => isChanged(name) && isPunctuatedText(value));
    setTextParam(args.length ? encodeArgs(Object.fromEntries(args)) : null);
  }
  // After Storybook's own listeners have stored the change.
  for (const event of [STORY_ARGS_UPDATED, STORY_CHANGED]) api.on(event, () => setTimeout(syncTextParam));
});
