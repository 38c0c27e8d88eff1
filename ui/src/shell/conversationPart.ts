// All that a room shows, which loads when one is about to be opened.
export { JobScreen } from "../always-on/jobs/JobScreen";
export { ConsentDialog } from "../consent/ConsentDialog";
export { RoomScreen } from "../conversation/RoomScreen";
export { PassageDialog } from "../library/PassageDialog";
export { PlanDialog } from "../plans/PlanDialog";
export { RaiseDialog } from "../report/RaiseDialog";
export { TermsDialog } from "../terms/TermsDialog";
export { UndoDialog } from "../undo/UndoDialog";
