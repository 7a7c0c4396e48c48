#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"

namespace nq {

/// A presentation's title: the caption of the bookmark that it last came to.
class CaptionView : public Canvas {
    Q_OBJECT

public:
    explicit CaptionView(const Workspace& workspace);

    QString spokenValue() const override { return caption_; }
    QSize sizeHint() const override { return {0, em(this, 3)}; }

protected:
    void paint(QPainter& painter) override;

private:
    QString caption_;
};

} // namespace nq
