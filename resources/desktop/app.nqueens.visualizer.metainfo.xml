<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.nqueens.visualizer</id>
  <name>N-Queens Visualizer</name>
  <summary>Watch backtracking solve the N-Queens puzzle</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Step through a backtracking search, forwards and backwards, while the board, the explanation,
      the source code and the search tree move as one. Any step is computed on demand, so a run of
      billions of steps scrubs like a video.
    </p>
    <p>
      Place your own queens, have your program's answer checked, race smarter strategies, and
      export slides for a class.
    </p>
  </description>
  <launchable type="desktop-id">nqueens.desktop</launchable>
  <provides>
    <binary>nqueens</binary>
    <mediatype>application/x-nqueens+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
