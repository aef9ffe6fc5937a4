// The entry of the split build. It exports nothing, like the single file.
import './index.ts';
