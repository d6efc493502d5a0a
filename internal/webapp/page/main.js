// The self-contained page starts here. The playground has a start of its own.

import { App, dataIn } from "./app.js";

const app = new App();
app.show(true);
app.start(dataIn(document));
