// Imported first. Otherwise zod tries `new Function` as each schema is made, which a strict host reports.
import * as z from "zod";

z.config({ jitless: true });
