// PalmaPlan in its default mode, where an edit also pushes the successors.
import { palmaplan } from './palmaplan.mjs';

export default palmaplan('palmaplan-push', 'push');
