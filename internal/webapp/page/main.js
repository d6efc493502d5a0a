// The self-contained page starts here. The playground has a start of its own.

import { App, dataIn } from "./app.js";

new App().start(dataIn(document));
