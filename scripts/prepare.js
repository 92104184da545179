// npm runs this after an install and again before it packs, and one build serves both.
import { buildIfStale } from './fresh.js';

buildIfStale();
