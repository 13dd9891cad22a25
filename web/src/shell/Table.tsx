import { useSignalEffect } from "@preact/signals";
import { Questions } from "../acting/Questions";
import { TargetCard } from "../acting/TargetCard";
import { Board, flat } from "../board/Board";
import { CameraButtons } from "../board/CameraButtons";
import { FigureCards } from "../cards/FigureCards";
import { DiceTray } from "../dice/DiceTray";
import { FirstPick } from "../join/HeroPicker";
import { Ticker } from "../log/Ticker";
import { aim, campaign, currentId, narrow, online, panel, tool, view, you } from "../state";
import { cramped } from "../state/screen";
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
  const card = aim.value && <TargetCard key={String(aim.value.target)} aim={aim.value} />;
  // A laptop has no room for a card beside the action, so there it lies over the log.
  const overLog = cramped.value && !narrow.value && !flat.value && panel.value === "log";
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
            {!overLog && card}
          </Guarded>
        </div>
        <Guarded>{tool.value ? <ToolBar tool={tool.value} /> : <TurnBar />}</Guarded>
      </main>
      {overLog && (
        <div class="dock-cards">
          <Guarded>{card}</Guarded>
        </div>
      )}
      <Dock />
      <FirstPick />
      <Each of={plugged("roots")} />
    </div>
  );
}
