"""The queue of reports, and each report's page."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from fivepeaks.core.errors import Forbidden, NotFound, Refusal
from games.admin import ReadOnly
from games.moderation import cases, deciding, reporting
from games.moderation.admin import pages
from games.moderation.admin.forms import CaseForm, DecisionForm
from games.moderation.admin.log import describe
from games.moderation.models import Report


class StatusFilter(admin.SimpleListFilter):
    """Open reports, unless others are asked for."""

    title = parameter_name = "status"

    def lookups(self, request: Any, model_admin: Any) -> list[Any]:
        return [*Report.Status.choices, ("all", "All")]

    def value(self) -> str:
        return super().value() or Report.Status.OPEN

    def choices(self, changelist: Any) -> Iterator[Any]:
        _unfiltered, *others = super().choices(changelist)
        return iter(others)

    def queryset(self, request: Any, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset if self.value() == "all" else queryset.filter(status=self.value())


@admin.register(Report)
class ReportAdmin(ReadOnly, admin.ModelAdmin):
    actions = None
    list_filter = [StatusFilter, "about"]
    list_per_page = 25
    ordering = ["id"]
    search_fields = ["=subject_name", "=subject__username", "=reporter__username"]
    search_help_text = "The name of a reported person, or of a reporter."
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    class Media:
        css = {"all": ["moderation/moderation.css"]}
        js = ["moderation/moderation.js"]

    def has_add_permission(self, request: Any, obj: Any = None) -> bool:
        return self.has_view_permission(request) and request.user.has_perm("moderation.add_report")

    def get_queryset(self, request: Any) -> QuerySet[Report]:
        return cases.reports_for(request.user)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.decide_view))
        return [path("<int:id>/decide/", view, name="moderation_report_decide"), *super().get_urls()]

    def get_list_display(self, request: Any) -> list[Any]:
        def complaint(report: Report) -> str:
            return render_to_string("moderation/row.html", pages.row(cases.Case(report), request.user))

        return ["__str__", complaint]

    def changelist_view(self, request: Any, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Reports"})

    def change_view(self, request: Any, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        context = pages.case_page(cases.Case(report), request.user)
        return self._page(request, "case", f"{report}: {report.status}", **context)

    def add_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = CaseForm(request.user, request.POST or None)
        if not form.is_valid():
            return self._page(request, "new_case", "Open a case", form=form)
        given = form.cleaned_data
        report = reporting.draft(request.user, given["username"], given["game"], given["tournament"])
        report.about = Report.About.PERSON if report.subject else Report.About.TITLE
        report.reason, report.by_moderator = given["reason"], True
        report.save()
        return redirect("admin:moderation_report_change", report.pk)

    def decide_view(self, request: Any, id: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        page = reverse("admin:moderation_report_change", args=[id])
        level, outcome = self._decide(request, id)
        link = format_html('<a href="{}">Report {}</a>. {}', page, id, outcome)
        self.message_user(request, link, level)
        return redirect("admin:moderation_report_changelist" if "queue" in request.GET else page)

    def _decide(self, request: Any, id: int) -> tuple[int, str]:
        form = DecisionForm(request.POST)
        if not form.is_valid():
            faults = (f"{field}: {' '.join(map(str, errors))}" for field, errors in form.errors.items())
            return messages.ERROR, f"Nothing was done. {' '.join(faults)}"
        try:
            decision = deciding.decide(report_id=id, moderator=request.user, **form.arguments())
        except Forbidden:
            raise PermissionDenied from None
        except NotFound:
            raise Http404 from None
        except deciding.Overtaken as refusal:
            last = refusal.decision
            done = f"{last.moderator_name} has already decided: {describe(last)}. " if last else ""
            return messages.WARNING, done + refusal.detail
        except Refusal as refusal:
            return messages.ERROR, f"Nothing was done. {refusal.detail}"
        return messages.SUCCESS, f"Done. {describe(decision)}."

    def _page(self, request: Any, name: str, title: str, **context: Any) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "media": self.media}
        return TemplateResponse(request, f"moderation/{name}.html", {**shared, "title": title, **context})
