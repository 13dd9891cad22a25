import {
  BookOpen,
  DatabaseBackup,
  Drama,
  Flag,
  History,
  Keyboard,
  Smartphone,
  Swords,
  UserPlus,
  Users,
} from "lucide-preact";
import { pickHeroes } from "../join/HeroPicker";
import { showRules } from "../rules/RuleLink";
import type { Feature } from "../shell/plugs";
import { send, view } from "../state";
import { showBackups } from "./Backups";
import { showControls } from "./Controls";
import { showHistory } from "./History";
import { showInvitation, showSeatLink } from "./Invite";
import { showPlayers } from "./Players";

const GM = ["gm"] as const;
const inInitiative = () => view.value.encounter !== null;

export const menuFeature: Feature = {
  menu: [
    { section: "Table", label: "Invite players", icon: UserPlus, roles: GM, run: showInvitation },
    { section: "Table", label: "My heroes", icon: Drama, roles: ["player", "spectator"], run: pickHeroes },
    { section: "Table", label: "Players", icon: Users, run: showPlayers },
    { section: "Table", label: "Move to another device", icon: Smartphone, run: () => showSeatLink() },
    {
      section: "Game",
      label: "Start fight",
      icon: Swords,
      roles: GM,
      when: () => !inInitiative(),
      run: () => send({ type: "StartEncounter" }),
    },
    {
      section: "Game",
      label: "End fight",
      icon: Flag,
      roles: GM,
      when: inInitiative,
      run: () => send({ type: "EndEncounter" }),
    },
    { section: "Game", label: "History", icon: History, roles: GM, run: showHistory },
    { section: "Campaign", label: "Backups", icon: DatabaseBackup, roles: GM, run: showBackups },
    { section: "Help", label: "The rules", icon: BookOpen, run: () => showRules() },
    { section: "Help", label: "Controls", icon: Keyboard, run: showControls },
  ],
};
