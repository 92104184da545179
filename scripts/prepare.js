// npm runs this script after an install and again before it packs. The second run finds the build up to date.
import { buildIfStale } from './fresh.js';

buildIfStale();
