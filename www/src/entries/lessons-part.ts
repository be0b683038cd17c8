import { adoptStyle, definePart } from "../parts/dialog.js";
import layout from "../parts/lessons/course-view.css?inline";
import { CourseView } from "../parts/lessons/course-view.js";
import prose from "../parts/lessons/lesson.css?inline";
import type { Panel } from "../views/ui.js";

definePart((context, mount) => {
  adoptStyle(context, prose + layout);
  (mount as (panel: Panel) => void)(new CourseView(context));
});
