#include "app/pages/your_code/problem_panel.h"

#include "app/base/failure.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

#include <QEvent>
#include <QScrollBar>

namespace nq {

ProblemPanel::ProblemPanel(DraftManager& drafts, const QString& settingsFolder)
    : Card(column({}, {12, 6, 10, 10}, 6)), drafts_(drafts), progress_(settingsFolder),
      shown_(&progress_.next()), language_(drafts.current().language), path_(new QListWidget),
      text_(new QTextBrowser), start_(new Button(
                                   {}, [this] { start(*shown_); }, Button::Look::Primary)),
      hint_(new Button({},
                       [this] {
                           keep([this] { progress_.openHint(*shown_); });
                           text_->moveCursor(QTextCursor::End);
                       })),
      watch_(new Button(tr("Watch a solution"), [this] {
          emit solutionRequested(*Starter::solutionOf(shown_->id, language_));
      })) {
    watch_->defaultAction()->setToolTip(tr("Run a solution of ours, and play it step by step"));
    path_->setAccessibleName(tr("The path of problems"));
    path_->setFrameShape(QFrame::NoFrame);
    path_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    path_->setWordWrap(true);
    path_->setSpacing(1);
    for (const Challenge& challenge : Challenge::all())
        path_->addItem(challenge.title);
    connect(path_, &QListWidget::currentRowChanged, this,
            [this](int row) { display(Challenge::all().at(row)); });
    text_->setAccessibleName(tr("Problem"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    QBoxLayout* sides = stackedIf(&Shape::isNarrow, row({path_, text_}, {}, 12));
    sides->setStretch(0, 3);
    sides->setStretch(1, 5);
    static_cast<QBoxLayout*>(layout())->addLayout(
        column({sides, row({Stretch(), watch_, hint_, start_})}));

    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        emit linkFollowed(shown_->hints.at(url.toString().toInt()).link +
                          "&lang=" + nameOf(drafts_.current().language));
    });
    connect(&drafts, &DraftManager::switched, this,
            [this] { display(drafts_.challenge() ? *drafts_.challenge() : *shown_); });
    const auto takeAsAnswer = [this] {
        const Draft& draft = drafts_.current();
        if (isVisible() && draft.challenge.isEmpty() && draft.launch.isEmpty() &&
            shown_->hasSignatureIn(draft.text, draft.language))
            drafts_.answer(*shown_);
    };
    connect(&drafts, &DraftManager::edited, this, takeAsAnswer);
    connect(&drafts, &DraftManager::changed, this, takeAsAnswer);
    connect(&drafts, &DraftManager::changed, this, [this] { display(*shown_); });
    display(drafts.challenge() ? *drafts.challenge() : *shown_);
}

void ProblemPanel::accept(const Challenge& challenge) {
    if (!progress_.isAccepted(challenge))
        keep([&] { progress_.accept(challenge); });
}

void ProblemPanel::start(const Challenge& challenge) {
    drafts_.start(challenge, language_);
}

void ProblemPanel::keep(const std::function<void()>& change) {
    if (const QString failure = failureOf(change); !failure.isEmpty())
        emit noticed(tr("Your progress will not survive a restart. %1").arg(failure));
    display(*shown_);
}

void ProblemPanel::display(const Challenge& challenge) {
    const int scroll =
        std::exchange(shown_, &challenge) == &challenge ? text_->verticalScrollBar()->value() : 0;
    const std::optional<Starter> ours = Starter::solutionOf(challenge.id, language_);
    if (!ours || ours->text != drafts_.current().text)
        language_ = drafts_.current().language;
    for (const Challenge& each : Challenge::all()) {
        QListWidgetItem* item = path_->item(each.number() - 1);
        const bool isAccepted = progress_.isAccepted(each);
        const bool isNext = !isAccepted && &each == &progress_.next();
        item->setText((isAccepted ? tr("%1. %2 ✓")
                       : isNext   ? tr("%1. %2 (next)")
                                  : tr("%1. %2"))
                          .arg(each.number())
                          .arg(each.title));
        item->setForeground(isAccepted ? theme().good : theme().text);
        item->setFont(isNext ? bold(font()) : font());
    }
    const QSignalBlocker blocker(path_);
    path_->setCurrentRow(challenge.number() - 1);
    watch_->setVisible(ours.has_value());
    text_->setHtml(html());
    text_->verticalScrollBar()->setValue(scroll);
    start_->defaultAction()->setText(tr("Start in %1").arg(CodeOptions::name(language_)));
    start_->setVisible(drafts_.challenge() != shown_);
    const int open = progress_.hintsOpen(challenge);
    hint_->defaultAction()->setText(
        tr("Show hint %1 of %2").arg(open + 1).arg(challenge.hints.size()));
    hint_->setVisible(open < std::ssize(challenge.hints));
}

QString ProblemPanel::html() const {
    QString page = "<h2>" + shown_->title.toHtmlEscaped() + "</h2>";
    for (const QString& words : shown_->problem.split("\n\n"))
        page += "<p>" + words.toHtmlEscaped() + "</p>";
    page +=
        QStringLiteral(
            "<table style='margin-top: 12px' cellpadding=8 width='100%' bgcolor='%1'><tr><td "
            "style=\"white-space: pre-wrap; font-family: '%2'\">%3</td></tr></table>")
            .arg(theme().well.name(), codeFont(font()).family(), shown_->example.toHtmlEscaped());
    for (int hint = 0; hint < progress_.hintsOpen(*shown_); ++hint) {
        page += QStringLiteral("<p><b>%1</b> %2 ")
                    .arg(tr("Hint %1.").arg(hint + 1), shown_->hints[hint].text.toHtmlEscaped());
        if (!shown_->hints[hint].link.isEmpty())
            page += QStringLiteral("<a href='%1' style='color: %2; white-space: nowrap'>%3</a>")
                        .arg(QString::number(hint), theme().accent.name(), tr("Watch it"));
        page += "</p>";
    }
    return page;
}

void ProblemPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        display(*shown_);
    Card::changeEvent(event);
}

} // namespace nq
