// The entry of the built site. The order matters: the page makes requests as soon as it starts.

import "./set-up.js";
import "../main.js";
