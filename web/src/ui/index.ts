import "./base.css";
import "./buttons.css";
import "./fields.css";
import "./notices.css";

export { Brick, Button, IconButton, PictureButton } from "./Button";
export { confirm, Dialog, Dialogs, openDialog } from "./Dialog";
export { Choices, Field, NumberField, type Option, Select, Stepper, Switch, TextField } from "./fields";
export { chooseFile, chooseFiles, saveFile } from "./files";
export { pictureFor, type Tone } from "./icons";
export { Chip, Empty, Loading, Meter, Notice, Problem } from "./notices";
export { Tabs } from "./Tabs";
export { dismissToast, Toasts, toast } from "./toasts";
