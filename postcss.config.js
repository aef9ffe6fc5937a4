import substituteVariables from 'postcss-simple-vars';
import { CSS_VARIABLES } from './src/server/measures.ts';

// Unlike custom properties, these also work in selectors and container queries.
export default { plugins: [substituteVariables({ variables: CSS_VARIABLES })] };
