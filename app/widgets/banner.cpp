#include "app/widgets/banner.h"

#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

namespace nq {

Banner::Banner(const QString& name, Tone tone, QLayout* buttons)
    : Card(row({}, {10, 3, 4, 3}), tone), label_(new LiveLabel(name)) {
    label_->setTinted(tone);
    auto* parts = static_cast<QBoxLayout*>(layout());
    parts->addWidget(label_);
    parts->addLayout(buttons);
    stackedIf(&Shape::isNarrow, parts);
    followShape(this, [parts] { parts->setSpacing(shape().isNarrow() ? 0 : 8); });
    label_->setWraps();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

} // namespace nq
