import { useSignalEffect } from "@preact/signals";
import { Questions } from "../acting/Questions";
import { TargetCard } from "../acting/TargetCard";
import { Board, flat } from "../board/Board";
import { CameraButtons } from "../board/CameraButtons";
import { FigureCards } from "../cards/FigureCards";
import { DiceTray } from "../dice/DiceTray";
import { FirstPick } from "../join/HeroPicker";
import { Ticker } from "../log/Ticker";
import { aim, campaign, currentId, online, panel, tool, view, you } from "../state";
import { performing } from "../state/updates";
import { PartyStrip } from "../turn/PartyStrip";
import { ToolBar } from "../turn/ToolBar";
import { TurnBar } from "../turn/TurnBar";
import { Banners } from "./Banners";
import { Dock } from "./Dock";
import { Each, Guarded } from "./Guarded";
import { Header } from "./Header";
import { Overlays } from "./Overlays";
import { plugged } from "./plugs";
import { useShortcuts } from "./shortcuts";
import "./shell.css";

export function Table() {
  useShortcuts();
  useSignalEffect(() => {
    const mine = currentId.value !== null && you.value.figures.includes(currentId.value);
    document.title = `${mine ? "Your turn · " : ""}${view.value.title} · Studwise`;
  });
  return (
    <div class="table" data-online={online.value} data-performing={performing.value} data-panel={panel.value}>
      <Header />
      <Banners />
      <main class={`play ${flat.value ? "flat" : ""} ${aim.value ? "aiming" : ""}`}>
        <PartyStrip />
        {flat.value ? <FigureCards /> : <Board key={`${campaign.value} ${view.value.scene.id}`} />}
        <div class="play-overlays">
          <Overlays />
          <Ticker />
        </div>
        {!flat.value && <CameraButtons />}
        <DiceTray />
        <div class="play-cards">
          <Guarded>
            <Questions />
            {aim.value && <TargetCard key={String(aim.value.target)} aim={aim.value} />}
          </Guarded>
        </div>
        <Guarded>{tool.value ? <ToolBar tool={tool.value} /> : <TurnBar />}</Guarded>
      </main>
      <Dock />
      <FirstPick />
      <Each of={plugged("roots")} />
    </div>
  );
}
