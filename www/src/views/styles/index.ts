import { unsafeCSS } from "lit";
import base from "./base.css?inline";
import compare from "./compare.css?inline";
import diagram from "./diagram.css?inline";
import layout from "./layout.css?inline";
import plots from "./plots.css?inline";
import settings from "./settings.css?inline";
import step from "./step.css?inline";
import stepDiagram from "./step-diagram.css?inline";
import stepFormula from "./step-formula.css?inline";
import summaryTable from "./summary-table.css?inline";
import weightSpace from "./weight-space.css?inline";

export const styles = [
  base,
  settings,
  plots,
  weightSpace,
  diagram,
  layout,
  compare,
  summaryTable,
  stepDiagram,
  stepFormula,
  step,
].map((sheet) => unsafeCSS(sheet));
