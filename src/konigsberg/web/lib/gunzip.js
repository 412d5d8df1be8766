/** Imported only when needed, since fflate builds its tables as it loads. The rest of it is left out. */

export { gunzipSync } from "fflate";
