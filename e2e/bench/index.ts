// The window's benchmark, in the order of its table. `npm run bench:window -- -t WORD` runs a part.
import "./beside-empty";
import "./rooms";
import "./runs";
import "./files";
import "./triggers";
