// Each library's build script.
import { compileLibrary } from './library.ts';

compileLibrary(process.cwd(), 'dist');
