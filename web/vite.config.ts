import { defineConfig } from "vite";

// `npm run build -- --outDir FOLDER` builds somewhere else.
export default defineConfig({
  // Relative addresses let a table be served under any path.
  base: "./",
  build: {
    outDir: "../src/studwise/server/client",
    emptyOutDir: true,
    // Nothing is inlined, so that the server's content security policy can be strict.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
  },
});
