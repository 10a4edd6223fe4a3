import { render } from "preact";
import "./ui/base.css";
import { App } from "./app/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
