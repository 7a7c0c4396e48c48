#include "app/views/kit/banner.h"

#include "app/views/kit/button.h"

namespace nq {
namespace {

constexpr QMargins bannerMargins(10, 3, 4, 3);

} // namespace

Banner::Banner(const QString& name, Tone tone, QLayout* buttons, Qt::Orientation orientation)
    : Card(orientation == Qt::Horizontal ? static_cast<QLayout*>(row({}, bannerMargins))
                                         : column({}, bannerMargins, 0),
           tone),
      label_(new LiveLabel(name)) {
    label_->setTinted(tone);
    layout()->addWidget(label_);
    static_cast<QBoxLayout*>(layout())->addLayout(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

StartBanner::StartBanner(const Commands& commands)
    : Banner(tr("Starting position"), Tone::Active,
             row({new Button(commands[Command::EmptyBoard], Button::Look::Quiet)})) {}

void StartBanner::display(const Problem& problem) {
    label().setText(
        tr("%1 pinned, %2 blocked").arg(problem.pinned.size()).arg(problem.blocked.size()));
    setVisible(!problem.startsEmpty());
}

} // namespace nq
