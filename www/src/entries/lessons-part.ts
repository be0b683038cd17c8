import layout from "../features/lessons/course-view.css?inline";
import { CourseView } from "../features/lessons/course-view.js";
import prose from "../features/lessons/lesson.css?inline";
import { adoptStyle, definePart } from "../ui/dialog.js";
import type { Panel } from "../ui/ui.js";

definePart((context, mount) => {
  adoptStyle(context, prose + layout);
  (mount as (panel: Panel) => void)(new CourseView(context));
});
