portable_sources += src/player/about.c src/player/about.h src/player/aside.c \
	src/player/aside.h src/player/camera.c src/player/camera.h src/player/choosers.c \
	src/player/choosers.h src/player/chrome.c src/player/commands.c src/player/commands.h \
	src/player/completion.c src/player/completion.h src/player/dialog.c src/player/dialog.h \
	src/player/display.c src/player/display.h src/player/document.c src/player/document.h \
	src/player/draw.c src/player/draw.h src/player/event.h src/player/floating.c \
	src/player/floating.h src/player/form.c src/player/form.h src/player/frame.h \
	src/player/graph.c src/player/graph.h src/player/history.c src/player/history.h \
	src/player/job.c src/player/job.h src/player/keymap.c src/player/keymap.h \
	src/player/lawmaking.c src/player/lawmaking.h src/player/layers.c src/player/layers.h \
	src/player/layout.c src/player/layout.h src/player/line.c src/player/line.h \
	src/player/list.c src/player/list.h src/player/model.h src/player/mouse.c \
	src/player/mouse.h src/player/notice.c src/player/notice.h src/player/overlay.c \
	src/player/overlay.h src/player/pace.c src/player/pace.h src/player/pages.c \
	src/player/pages.h src/player/platform.h src/player/player.c src/player/player.h \
	src/player/preferences.c src/player/preferences.h src/player/prompt.c src/player/prompt.h \
	src/player/replacing.c src/player/replacing.h src/player/run.c src/player/run.h \
	src/player/saving.c src/player/saving.h src/player/scribe.c src/player/scribe.h \
	src/player/selection.c src/player/selection.h src/player/settings.c src/player/settings.h \
	src/player/status_line.c src/player/status_line.h src/player/timeline.c \
	src/player/timeline.h src/player/trails.c src/player/trails.h src/player/view.c \
	src/player/view.h
