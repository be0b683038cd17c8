/** What a figure has when its attributes do not say. */
export const FIGURE_CONTROLS = ["play", "restart", "timeline"];
export const FIGURE_PANELS = ["boundary", "error"];

/** The attributes that embed.html takes from its query, and a widget from its model, besides the link. */
export const OPTIONS = ["view", "lesson", "controls", "panels", "lang", "theme", "speed", "autoplay"];
