openapi: 3.0.3
info:
  title: Five Peaks
  version: 1.1.0
  description: |-
    Play the hiking board game Five Peaks against people and bots.

    To try it here: call `POST /api/v1/guests`, paste the token into **Authorize** (bearer), and call `POST /api/v1/games`. Whenever the game has a `prompt`, send the id of one of its actions, with the game's `version`, to `POST /api/v1/games/{id}/moves`.

    Replies omit a field instead of giving null. New fields, and new values of `kind` and `code`, may appear at any time. Texts follow `Accept-Language` (`en`, `pl`); ids never do.
paths:
  /api/v1/apps:
    get:
      operationId: listApps
      description: The apps that you have registered, newest first.
      summary: List my apps
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - apps
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createApp
      description: People can then let it in at `/oauth/authorize`. A secret is shown
        only in this reply.
      summary: Register an app
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAppRequest'
            examples:
              Example:
                value:
                  name: Pocket Peaks
                  redirect_uris:
                  - org.example.peaks:/done
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`, `registration_required`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_apps`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/apps/{id}:
    get:
      operationId: getApp
      description: Without its secret, of which only a hash is kept.
      summary: Get my app
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - apps
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: updateApp
      description: Tokens that it already holds keep working.
      summary: Change my app
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAppChangesRequest'
            examples:
              Example:
                value:
                  redirect_uris:
                  - org.example.peaks:/done
                  - http://127.0.0.1/done
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteApp
      description: Everyone who uses it is signed out of it.
      summary: Delete my app
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - apps
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/apps/{id}/secret:
    post:
      operationId: rotateAppSecret
      description: The old secret stops working at once. Nobody is signed out.
      summary: Replace my app's secret
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - apps
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`public_app`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/apps/{id}/webhook:
    get:
      operationId: getAppWebhook
      description: Without its secret. 404 if the app has none.
      summary: See your app's webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: setAppWebhook
      description: |-
        It gets the notices of all who have authorised the app with the scope `read`.

        Each call makes a new secret, which replaces the old one at once.
      summary: Set your app's webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookTargetRequest'
            examples:
              Example:
                value:
                  url: https://example.org/five-peaks/hook
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteAppWebhook
      description: Notices that are waiting for it are discarded.
      summary: Delete your app's webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/apps/{id}/webhook/deliveries:
    get:
      operationId: listAppWebhookDeliveries
      description: Those of the last 7 days, newest first. They don't say whom they
        were for.
      summary: List the deliveries to your app
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDeliveryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/apps/{id}/webhook/test:
    post:
      operationId: testAppWebhook
      description: One attempt, of the type `test` and addressed to you.
      summary: Send your app a test notice
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDelivery'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/bot-ladder:
    get:
      operationId: getBotLadder
      description: Like the leaderboard, but for people's programs, with the built-in
        levels as fixed marks.
      summary: List bot accounts by rating
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotLadder'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/bots:
    get:
      operationId: listBots
      description: A bot sees only what a person in its seat would.
      summary: List the bots
      tags:
      - bots
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotList'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/editions:
    get:
      operationId: listEditions
      description: Those that a new game may choose, the default first. Offer people
        the `recommended` one.
      summary: List the editions
      tags:
      - editions
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionList'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/editions/{id}:
    get:
      operationId: getEdition
      description: Every component, with names and card texts.
      summary: Read an edition
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - editions
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Edition'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: It has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/editions/{id}/file:
    get:
      operationId: getEditionFile
      description: For the engine's `parse_edition` and the commands' `--edition`.
      summary: Download an edition's file
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - editions
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: As docs/editions.md describes it.
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: It has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/editions/{id}/kit:
    get:
      operationId: getKit
      description: Icons, cards, terrains, fields and pieces, under ids that never
        change.
      summary: List an edition's drawings and colours
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - editions
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Kit'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: It has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/editions/{id}/kit/{drawing}.svg:
    get:
      operationId: getDrawing
      description: It has no styles, scripts or links to other files.
      summary: Get one drawing as SVG
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: path
        name: drawing
        schema:
          type: string
        description: Its id in the kit.
        required: true
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: language
        schema:
          type: string
        description: '`en` or `pl`, in place of `Accept-Language`.'
      tags:
      - editions
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
          description: The drawing.
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: It has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games:
    get:
      operationId: listPublicGames
      description: 'Public games, the newest first: by default those with an open
        seat.'
      summary: Browse the lobby
      parameters:
      - in: query
        name: allow_bot_accounts
        schema:
          type: boolean
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: edition
        schema:
          type: string
          minLength: 1
          maxLength: 64
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: max_turn_seconds
        schema:
          type: integer
          maximum: 1209600
          minimum: 5
      - in: query
        name: min_turn_seconds
        schema:
          type: integer
          maximum: 1209600
          minimum: 5
      - in: query
        name: players
        schema:
          type: integer
          maximum: 5
          minimum: 2
      - in: query
        name: rated
        schema:
          type: boolean
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          type: string
          default: waiting
          minLength: 1
        description: Games to join, or to watch. Several may be joined with commas.
      tags:
      - lobby
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createGame
      description: The game starts as soon as every seat is filled, so at once against
        bots.
      summary: Create a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters. The same request with it again makes no
          new game.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              AgainstABot:
                value:
                  seats:
                  - kind: me
                  - kind: bot
                    level: easy
                  shuffle_seats: false
                summary: Against a bot
              InTheLobby:
                value:
                  seats:
                  - kind: me
                  - kind: open
                  visibility: public
                summary: In the lobby
              WithAFriend:
                value:
                  seats:
                  - kind: me
                  - kind: user
                    username: Zosia
                summary: With a friend
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `blocked`, `invitation_refused`, `registration_required`,
            `silenced`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}:
    get:
      operationId: getGame
      description: |-
        Everything that a screen needs, as you may see it. Anyone may watch a public game.

        With `wait`, the reply is held until the game changes or, with `until`, until you are to act. When the
        time is up, it is the game as it then is.
      summary: Read a game, or wait for your turn
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: query
        name: at
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: An earlier version to show.
      - in: query
        name: explain
        schema:
          type: boolean
        description: Adds `unavailable`, which says what you can't use now and why,
          and your `goals`.
      - in: query
        name: hands
        schema:
          type: string
          minLength: 1
        description: '`all`: every seat''s `hand`, if the game is finished. Also with
          `at`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
          maxLength: 64
        description: Shows a waiting private game.
      - in: query
        name: since
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The version that you hold. The reply gains the `events` after
          it, and leaves out `board` if that is the same.
      - in: query
        name: until
        schema:
          type: string
          minLength: 1
        description: '`my_turn`: wait on until you are to act, or the game is over.'
      - in: query
        name: wait
        schema:
          type: number
          format: double
          minimum: 0
        description: Seconds to wait for a change after `since`. More than 60 is cut
          to that.
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: The game has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/actions:
    get:
      operationId: listActions
      description: The same actions as in the game's `prompt`.
      summary: List your legal actions
      parameters:
      - in: query
        name: explain
        schema:
          type: boolean
        description: Adds `unavailable`, which says what you can't use now and why,
          and your `goals`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActionList'
              examples:
                OneOfTheFirstActions:
                  value:
                    version: 2
                    actions:
                    - id: walk:-1,0
                      kind: move
                      label: 'Walk to A4: 1 mushroom'
                      reveals: false
                      card: walk
                      target: -1,0
                      target_name: A4
                      path:
                      - 0,1
                      - -1,0
                  summary: One of the first actions
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/analysis:
    get:
      operationId: getAnalysis
      description: |-
        Everyone's win chance turn by turn, what each turn gave up, and the better plan.

        It is not found until someone has asked for it. While it is `pending`, read it every second or two.
      summary: Read the analysis of a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - bots
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: requestAnalysis
      description: |-
        Anyone who may see the game may ask. It is analysed once, so asking again only reads the result.

        It takes under a minute while the bots have nothing else to do.
      summary: Ask for the analysis of a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - bots
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/board.svg:
    get:
      operationId: getBoardPicture
      description: The map, the players, the market and the panoramas. It shows no
        hand, so it is safe to share.
      summary: Draw a game as SVG
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: query
        name: at
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: An earlier version to show.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
          maxLength: 64
        description: Shows a waiting private game.
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
          description: The picture.
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: The game has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/cancel:
    post:
      operationId: cancelGame
      description: Cancelling again changes nothing.
      summary: Cancel your game before the start
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `not_the_host`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/chat:
    get:
      operationId: getChat
      description: It also says whether you have muted the table, and whether you
        are silenced.
      summary: Count a game's unread messages
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - chat
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/chat/mute:
    put:
      operationId: muteChat
      description: Others' messages then bring no notice, count or event. You can
        still read them, and write.
      summary: Mute a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - chat
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: unmuteChat
      description: What was written meanwhile is unread.
      summary: Unmute a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - chat
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/chat/seen:
    put:
      operationId: markChatSeen
      description: It holds on all your devices, and never goes back.
      summary: Mark a game's messages as read
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - chat
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChatSeenRequest'
            examples:
              Example:
                value:
                  message: 12
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/events:
    get:
      operationId: listEvents
      description: With `wait`, the reply is held until there is an event after `after`,
        or the time is up.
      summary: Read a game's events, or wait for the next
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last version that you have.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 500
      - in: query
        name: wait
        schema:
          type: number
          format: double
          minimum: 0
          default: 0.0
        description: Seconds to wait if there is no event. More than 60 is cut to
          that.
      tags:
      - events
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/fill:
    post:
      operationId: fillGame
      description: Starts the game, with a bot in each seat that is open or whose
        invitation is unanswered.
      summary: Fill your game's empty seats with bots
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FillWithBotsRequest'
            examples:
              Example:
                value:
                  level: normal
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `not_the_host`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/hint:
    post:
      operationId: getHint
      description: Only on your turn, and only in an unrated game against bots alone.
        It takes a second or two.
      summary: Ask the bot what it would do
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - bots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintQuestionRequest'
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `hints_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`, `reveal_barrier`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`, `hint_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/join:
    post:
      operationId: joinGame
      description: An open seat of a private game needs its invite code. Joining again
        changes nothing.
      summary: Accept an invitation, or take an open seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `blocked`, `registration_required`,
            `bot_accounts_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_full`, `game_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/leave:
    post:
      operationId: leaveGame
      description: The seat becomes open. If you created the game, or it is your rematch,
        it is cancelled.
      summary: Decline an invitation, or leave before the start
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/messages:
    get:
      operationId: listMessages
      description: For its players alone. The oldest first, and none by people whom
        you block.
      summary: Read a game's messages
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
        description: Only messages with a higher `id`.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: newest_first
        schema:
          type: boolean
          default: false
        description: Then `next` leads back in time.
      tags:
      - chat
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: postMessage
      description: Before, during or after the game. It changes neither the game's
        version nor its ETag.
      summary: Write to a game's players
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters. The same request with it again makes no
          new message.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - chat
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessageRequest'
            examples:
              Example:
                value:
                  text: Good luck on the trail!
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `silenced`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_messages`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/moves:
    post:
      operationId: submitMove
      description: 'If you get no reply, send the same body again: a move that was
        accepted is never played twice.'
      summary: Play one or more actions
      parameters:
      - in: query
        name: explain
        schema:
          type: boolean
        description: Adds `unavailable`, which says what you can't use now and why,
          and your `goals`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: since
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The version that you hold. The reply gains the `events` after
          it, and leaves out `board` if that is the same.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              Example:
                value:
                  version: 2
                  actions:
                  - march:-1,-1
                  - collect
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`, `reveal_barrier`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/plan:
    get:
      operationId: getPlan
      description: Your latest one in this game, also once it has ended. If you have
        left none, it is a 404.
      summary: Read your plan
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedPlan'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: setPlan
      description: |-
        Each is played as your move when its turn comes, if it still goes as its preview did.

        It replaces your earlier plan. In your own turn, the first is played at once. If you get no reply,
        send the same body again: no turn is played twice.
      summary: Queue your next turns
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlanRequest'
            examples:
              Example:
                value:
                  version: 2
                  turns:
                  - - march:-1,-1
                    - collect
                  - - camp:rest
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedPlan'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`, `reveal_barrier`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: withdrawPlan
      description: The reply says how many of its turns were played first. One that
        has ended stays as it is.
      summary: Withdraw your plan
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedPlan'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/plan/preview:
    post:
      operationId: previewPlan
      description: The game as if the rivals passed, with a `prompt` for your next
        decision. Nothing is stored.
      summary: See where your next turns would lead
      parameters:
      - in: query
        name: explain
        schema:
          type: boolean
        description: Adds `unavailable`, which says what you can't use now and why,
          and your `goals`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: since
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The version that you hold. The reply gains the `events` after
          it, and leaves out `board` if that is the same.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanDraftRequest'
            examples:
              Example:
                value:
                  version: 2
                  turns:
                  - - march:-1,-1
                    - collect
                  - - camp:rest
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`, `reveal_barrier`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/preview:
    post:
      operationId: previewMove
      description: Nothing is stored. To offer undo, preview a growing list of actions
        and submit it once.
      summary: See where actions would lead
      parameters:
      - in: query
        name: explain
        schema:
          type: boolean
        description: Adds `unavailable`, which says what you can't use now and why,
          and your `goals`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: since
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The version that you hold. The reply gains the `events` after
          it, and leaves out `board` if that is the same.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              Example:
                value:
                  version: 2
                  actions:
                  - march:-1,-1
                  - collect
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`, `reveal_barrier`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/record:
    get:
      operationId: getRecord
      description: The set-up, every action, and the salt that proves the set-up was
        fixed from the start.
      summary: Download a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematchGame
      description: Gives the new game. The first to ask creates it and invites the
        rest, who accept by asking.
      summary: Offer or accept a rematch
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - lobby
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `blocked`, `invitation_refused`,
            `registration_required`, `bot_accounts_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`, `game_full`, `game_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/resign:
    post:
      operationId: resignGame
      description: You rank last, and a bot plays your seat on. Before the start,
        this is the same as leaving.
      summary: Resign
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_active`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/scores:
    get:
      operationId: getScores
      description: As the game stands. Once it is finished, also the ranks and the
        reason for the ending.
      summary: Read the scores, item by item
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreSheet'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/seats/{n}:
    put:
      operationId: changeSeat
      description: For a seat in which no person has sat down. If that fills the table,
        the game starts.
      summary: Open a seat of your game, or give it to someone else
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: n
        schema:
          type: integer
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChangeRequest'
            examples:
              Example:
                value:
                  kind: open
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`, `not_the_host`, `blocked`,
            `invitation_refused`, `registration_required`, `bot_accounts_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_waiting`, `seat_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{id}/seen:
    put:
      operationId: markSeen
      description: Lists then count the later events as `unseen`, on all your devices.
        It never goes back.
      summary: Say how much of a game you have seen
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeenRequest'
            examples:
              Example:
                value:
                  version: 2
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummary'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_a_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/guests:
    post:
      operationId: createGuest
      description: 'Keep the token: without a confirmed address, it is the only way
        in. Unused guests are deleted.'
      summary: Start as a guest
      tags:
      - signing-in
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leaderboard:
    get:
      operationId: getLeaderboard
      description: Every person who has finished a rated game, the best first. Provisional
        ratings come last.
      summary: List players by rating
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProfilePage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me:
    get:
      operationId: getMe
      description: Who the token belongs to.
      summary: Get my account
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: updateMe
      description: What you leave out stays as it is. The address and the password
        have routes of their own.
      summary: Change my account
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAccountChangesRequest'
            examples:
              Example:
                value:
                  language: pl
                  time_zone: Europe/Warsaw
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/authorizations:
    get:
      operationId: listAuthorizations
      description: One entry for each app, on however many devices it runs.
      summary: List the apps that I have let in
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - tokens
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuthorizationPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/authorizations/{id}:
    delete:
      operationId: revokeAuthorization
      description: Its tokens stop working at once, and it gets no more notices about
        you.
      summary: Shut an app out
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - tokens
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/blocks:
    get:
      operationId: listBlocks
      description: Newest first. Nobody can list who blocks them.
      summary: List the users whom I block
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedUserPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/blocks/{username}:
    put:
      operationId: blockUser
      description: Neither of you can then invite the other, or join the other's games.
        Repeating changes nothing.
      summary: Block a user
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedUser'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_blocks`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: unblockUser
      description: Repeating changes nothing.
      summary: Unblock a user
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/bots:
    get:
      operationId: listBotAccounts
      description: Oldest first.
      summary: List my bot accounts
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - bot-accounts
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotAccountPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createBotAccount
      description: It is marked `bot_account`, and uses your rate limits. Its token
        is shown once. You may have 10.
      summary: Make an account for a program
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters. The same request with it again makes no
          new account, and gives its token again.
      tags:
      - bot-accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotAccountRequestRequest'
            examples:
              Example:
                value:
                  username: Ryś-9000
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `sign_in_required`, `wrong_password`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`username_taken`, `too_many_bot_accounts`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/bots/{id}:
    delete:
      operationId: revokeBotAccount
      description: By its id or name. It resigns its games, and is deleted for good.
      summary: Revoke a bot account
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bot-accounts
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/bots/{id}/token:
    post:
      operationId: replaceBotToken
      description: By its id or name. The old token stops working at once, and its
        webhooks go with it.
      summary: Replace a bot account's token
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - bot-accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LenderProofRequest'
            examples:
              Example:
                value:
                  password: up the green trail
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `sign_in_required`, `wrong_password`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/delete:
    post:
      operationId: deleteMe
      description: For good. You resign your games, which stay whole for the others.
        Your apps and bots go too.
      summary: Delete my account
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnerProofRequest'
            examples:
              Example:
                value:
                  password: up the green trail
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `wrong_password`, `sign_in_required`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/email:
    put:
      operationId: setEmail
      description: The address is `pending_email` until the link that we mail to it
        is followed. Repeat to resend.
      summary: Set my e-mail address
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChangeRequest'
            examples:
              Example:
                value:
                  email: lucja@example.org
                  password: up the green trail
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `wrong_password`, `sign_in_required`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`mail_not_configured`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: removeEmail
      description: Without an address, a forgotten password cannot be reset.
      summary: Remove my e-mail address
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/export:
    get:
      operationId: exportMyData
      description: All that the service keeps about you, but for secrets.
      summary: Export my data
      tags:
      - account
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataExport'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/games:
    get:
      operationId: listMyGames
      description: |-
        The newest first. With `awaiting=me` it is your inbox: the nearest deadline first.

        With `changed_since` it keeps a list that you hold up to date, and misses no change.
      summary: List your games, or those that await you
      parameters:
      - in: query
        name: awaiting
        schema:
          enum:
          - me
          type: string
          minLength: 1
        description: Only games in which you must move, the most urgent first.
      - in: query
        name: changed_since
        schema:
          type: string
          maxLength: 64
        description: 'An earlier reply''s `cursor`: only the games that have changed
          since. Empty or `0` gives them all. With this, `limit` is by default 500.'
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          - aborted
          type: string
          minLength: 1
        description: Several may be joined with commas.
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/invitations:
    get:
      operationId: listMyInvitations
      description: Accept one with `/games/{id}/join`, or decline it with `/games/{id}/leave`.
      summary: List your invitations
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - lobby
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/merge:
    post:
      operationId: mergeGuest
      description: For a device that held a guest. Its games and blocks become yours,
        and it is deleted.
      summary: Take a guest's games along
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestProofRequest'
            examples:
              Example:
                value:
                  guest_token: fp_the-token-that-this-device-held
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `invalid_guest_token`, `registration_required`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_bot_accounts`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/moderation:
    get:
      operationId: listDecisions
      description: 'The newest first: those about you, your bot accounts, your games
        and your reports.'
      summary: List moderators' decisions that concern you
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - moderation
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DecisionPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/notifications:
    get:
      operationId: getNotifications
      description: A switch for each channel and kind of notice. With the four basic
        kinds off, a channel is off.
      summary: See which notices you get
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notifications'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: updateNotifications
      description: |-
        Switches that you leave out stay as they are. It also applies to notices that are waiting.

        Turning off `your_turn`, `invitation`, `time_low` and `game_over` turns off the channel's other kinds.
      summary: Choose which notices you get
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNotificationChangesRequest'
            examples:
              Example:
                value:
                  email:
                    your_turn: false
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notifications'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/password:
    post:
      operationId: changePassword
      description: Every token but this request's is revoked, apps' and bots' too,
        and your webhooks are deleted.
      summary: Change my password
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
            examples:
              Example:
                value:
                  password: up the green trail
                  new_password: down the blue trail
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `wrong_password`, `registration_required`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/push-subscriptions:
    get:
      operationId: listPushSubscriptions
      description: Oldest first. Without the scope `account`, only those that this
        token or sign-in made.
      summary: List your push subscriptions
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - push
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscriptionPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createPushSubscription
      description: |-
        Send a browser's `PushSubscription`, or UnifiedPush's endpoint and keys. You may have 20.

        It ends with this token or, for an app, this sign-in. Sending an endpoint again renews it.
      summary: Subscribe a device to push
      tags:
      - push
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeviceSubscriptionRequest'
            examples:
              Example:
                value:
                  endpoint: https://push.example.org/send/f3Xk9
                  keys:
                    p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
                    auth: BTBZMqHH6r4Tts7J_aSIgg
        required: true
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_push_subscriptions`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/push-subscriptions/{id}:
    delete:
      operationId: deletePushSubscription
      description: Notices that are waiting for it are discarded. Another token's
        needs the scope `account`.
      summary: Delete a push subscription
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - push
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/push-subscriptions/{id}/test:
    post:
      operationId: testPushSubscription
      description: One attempt, of the type `test`. If it fails, the subscription
        shows `failing_since`, or goes.
      summary: Send a test push
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - push
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/stream:
    get:
      operationId: streamEvents
      description: |-
        Server-sent events. Each `data` is a GameEvent with `game` set, and a comment comes every 15 s.

        An event named `reset` says that `Last-Event-ID` could not be served: read your games again.
        What `include` asks for comes in events with names of their own, which their `data` repeats as `kind`.
      summary: Follow all your games
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: The last `id` that you got. Without it, the stream starts now.
      - in: query
        name: include
        schema:
          type: string
        description: Further news, such as `messages,seen`. A name that is not known
          is ignored.
      tags:
      - events
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_streams`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/tokens:
    get:
      operationId: listTokens
      description: Personal tokens and sign-ins, newest first. Apps are under `/me/authorizations`.
      summary: List my tokens
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - tokens
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenInfoPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createToken
      description: A token for a script, with only the scopes that it needs. It lasts
        a year from its last use.
      summary: Make a personal token
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonalTokenRequest'
            examples:
              Example:
                value:
                  name: My script
                  scopes:
                  - read
                  - play
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `sign_in_required`, `wrong_password`,
            `not_for_bots`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_tokens`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      description: It stops working at once.
      summary: Revoke a token
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - tokens
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/tournaments:
    get:
      operationId: listMyTournaments
      description: Those that you organise or stand in, the newest first.
      summary: List your tournaments
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          - cancelled
          type: string
          minLength: 1
        description: Several may be joined with commas.
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/upgrade:
    post:
      operationId: upgradeGuest
      description: Choose a name and a password. The id, the games and the token stay.
      summary: Make my guest a full account
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegistrationRequest'
            examples:
              Example:
                value:
                  username: Łucja
                  password: up the green trail
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `password_login_disabled`, `sign_in_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`username_taken`, `already_registered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/vacation:
    get:
      operationId: getVacation
      description: What you spend is earned back evenly over a year.
      summary: Read your vacation allowance
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacation'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: startVacation
      description: |-
        Pauses your clocks until you end it or the allowance runs out. You can still move.

        Games that allow no vacation run on, and the reply names them.
      summary: Go on vacation
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacation'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_vacation_left`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: endVacation
      description: Your clocks run on from where they stood.
      summary: Come back from vacation
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacation'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks:
    get:
      operationId: listWebhooks
      description: Oldest first, without their secrets.
      summary: List your webhooks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createWebhook
      description: |-
        Your notices are posted to `url` in the Standard Webhooks format. You may have 5.

        One that a personal token adds is deleted when that token is revoked or expires.
      summary: Add a webhook
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookTargetRequest'
            examples:
              Example:
                value:
                  url: https://example.org/five-peaks/hook
        required: true
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `first_party_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_webhooks`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{id}:
    get:
      operationId: getWebhook
      description: Without its secret.
      summary: See a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteWebhook
      description: Notices that are waiting for it are discarded.
      summary: Delete a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{id}/deliveries:
    get:
      operationId: listWebhookDeliveries
      description: Those of the last 7 days, newest first.
      summary: List a webhook's deliveries
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDeliveryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{id}/test:
    post:
      operationId: testWebhook
      description: One attempt, of the type `test`. Its outcome appears among the
        webhook's deliveries.
      summary: Send a test notice
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notices
      security:
      - bearer: []
      - oauth:
        - account
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDelivery'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/notice-kinds:
    get:
      operationId: listNoticeKinds
      description: Those that have switches, so that a client can offer kinds that
        are newer than it is.
      summary: List the kinds of notice
      tags:
      - notices
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeKindList'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/password-resets:
    post:
      operationId: requestPasswordReset
      description: |-
        The link leads to a page and works once, for an hour. An unknown address gets the same reply.

        A guest chooses a name and a password there, and keeps its games.
      summary: Ask for a password reset link
      tags:
      - signing-in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetRequest'
            examples:
              Example:
                value:
                  email: lucja@example.org
        required: true
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`mail_not_configured`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/practice-games:
    post:
      operationId: createPracticeGame
      description: |-
        A private, unrated game with no clock, and bots in the other seats.

        The recorded actions are its first events, with `played_by` set to `record`.
      summary: Create a practice game
      tags:
      - sandbox
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPracticeGameRequest'
            examples:
              AKindOfPrompt:
                value:
                  scenario: keep
                summary: A kind of prompt
              TheEndOfAGame:
                value:
                  scenario: last_turn
                summary: The end of a game
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/push-key:
    get:
      operationId: getPushKey
      description: The service's VAPID key (RFC 8292), which a device needs in order
        to subscribe.
      summary: Get the key for Web Push
      tags:
      - push
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/records:
    get:
      operationId: exportRecords
      description: Those that you may see, in the order of their ends. If it breaks
        off, resume with `after`.
      summary: Download finished games in bulk
      parameters:
      - in: query
        name: after
        schema:
          type: string
          format: uuid
        description: 'To resume: the `game` of the last whole line that you got.'
      - in: query
        name: edition
        schema:
          type: string
          minLength: 1
          maxLength: 64
          pattern: ^[-a-zA-Z0-9_]+$
        description: Only games of this edition.
      - in: query
        name: player
        schema:
          type: string
          maxLength: 200
        description: Only the games of this username.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Only games that finished then or later.
      tags:
      - games
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
          description: One GameRecord on each line.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/reports:
    post:
      operationId: createReport
      description: Moderators get a copy of the names and of the messages around it.
        The person is not told.
      summary: Report a person, a name, a message or a title
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters. The same request with it again makes no
          new report.
      tags:
      - moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReportRequest'
            examples:
              Example:
                value:
                  username: Grace
                  reason: Insults at the table.
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_reports`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/scenarios:
    get:
      operationId: listScenarios
      description: 'Positions to start a practice game from: one for each kind of
        prompt, and some near the end.'
      summary: List the scenarios
      tags:
      - sandbox
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScenarioList'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tokens:
    post:
      operationId: logIn
      description: Get a new token. Those on your other devices keep working.
      summary: Log in
      tags:
      - signing-in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsRequest'
            examples:
              Example:
                value:
                  username: Łucja
                  password: up the green trail
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`invalid_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`password_login_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tokens/current:
    delete:
      operationId: logOut
      description: |-
        Revoke the request's token, and its refresh token if it has one. A guest loses its way in.

        In a browser on this site, it signs the OAuth consent page out too.
      summary: Log out
      tags:
      - signing-in
      security:
      - bearer: []
      - oauth: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments:
    get:
      operationId: listPublicTournaments
      description: 'The newest first: by default those that are waiting or active.'
      summary: Browse public tournaments
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          - cancelled
          type: string
          minLength: 1
        description: Several may be joined with commas.
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: createTournament
      description: You are its organiser. To play in it too, join it.
      summary: Create a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters. The same request with it again makes no
          new tournament.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
            examples:
              Example:
                value:
                  name: Winter league
                  format: league
                  table_size: 4
                  visibility: public
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `silenced`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_tournaments`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}:
    get:
      operationId: getTournament
      description: A private one is for its organiser, its entrants and whoever has
        its invite code.
      summary: Read a tournament, with its standings and tables
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier ETag.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
          maxLength: 64
        description: Shows a private tournament.
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: It has not changed.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      description: Its running games are voided, and finished ones stand. Cancelling
        again changes nothing.
      summary: Cancel your tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_the_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      description: A private one needs its invite code. Its games begin unasked. Joining
        again changes nothing.
      summary: Enter a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinTournamentRequest'
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `blocked`, `registration_required`,
            `bot_accounts_not_allowed`, `removed_from_tournament`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_waiting`, `tournament_full`, `too_many_tournaments`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      description: 'After the start this is final: you resign its running games, and
        keep the points that you have.'
      summary: Leave a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_an_entrant`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/remove:
    post:
      operationId: removeTournamentEntrant
      description: They forfeit its running games, rank last, and can't enter again.
      summary: Remove an entrant from your tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemoveEntrantRequest'
            examples:
              Example:
                value:
                  username: Zosia
        required: true
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_the_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/standings.csv:
    get:
      operationId: getTournamentStandingsCsv
      description: UTF-8 with a byte order mark, and a row of column names. No cell
        can be taken for a formula.
      summary: Download the standings as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
          maxLength: 64
        description: Shows a private tournament.
      - in: query
        name: semicolons
        schema:
          type: boolean
        description: Semicolons between cells, and decimal commas, as a Polish Excel
          expects.
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: The standings.
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      description: A large one is still `dealing` in the reply. Starting again changes
        nothing.
      summary: Start your tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - play
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`, `not_the_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_few_entrants`, `tournament_not_waiting`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tournaments/{id}/tables:
    get:
      operationId: listTournamentTables
      description: 'By round and number: all that have a game, also while their round
        is being dealt.'
      summary: List a tournament's tables
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: invite
        schema:
          type: string
          minLength: 1
          maxLength: 64
        description: Shows a private tournament.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: query
        name: round
        schema:
          type: integer
          maximum: 30
          minimum: 1
      - in: query
        name: username
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Only this person's tables.
      tags:
      - tournaments
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTablePage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users:
    post:
      operationId: register
      description: Make a full account, whose language is the request's. A guest uses
        `POST /me/upgrade` instead.
      summary: Register
      tags:
      - signing-in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegistrationRequest'
            examples:
              Example:
                value:
                  username: Łucja
                  password: up the green trail
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`password_login_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}:
    get:
      operationId: getProfile
      description: The name may be in any case.
      summary: Read a player's profile
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}/games:
    get:
      operationId: listPlayerGames
      description: 'The latest first: the public ones, and the private ones that you
        played in or organised.'
      summary: List a player's finished games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FinishedGamePage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}/history:
    get:
      operationId: getRatingHistory
      description: The latest first, each with its change of rating. It names no opponent
        and no private game.
      summary: List a player's rated games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: Comes in `next`. Opaque.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
        description: The page's size.
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearer: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingChangePage'
          description: ''
        '400':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
        '500':
          description: '`server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`service_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    AboutEnum:
      enum:
      - person
      - name
      - message
      - title
      type: string
    Account:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never changes, though a guest's name does.
        username:
          type: string
        is_guest:
          type: boolean
        bot_account:
          type: boolean
          description: True for a program's account.
        language:
          type: string
          description: 'Of mail and notices: `en` or `pl`.'
        time_zone:
          type: string
          description: Of times in texts. Without one, UTC.
        invitations_from:
          type: string
          description: '`everyone`, `registered`, `played_with` or `nobody`. More
            may be added.'
        created_at:
          type: string
          format: date-time
        email:
          type: string
          description: Verified. Shown only to the scope `account`.
        pending_email:
          type: string
          description: Not verified yet. Shown like `email`.
        refused_email:
          type: string
          description: Whichever of the two the mail server has refused. Shown like
            `email`.
      required:
      - created_at
      - id
      - is_guest
      - language
      - username
    Action:
      type: object
      description: A legal action. Send its `id`; the rest is for showing it. `leaves`
        is put on your field.
      properties:
        kind:
          type: string
          description: '`move`, `discover`, `sell`, `buy`, `retire`, `rest`, `panorama`,
            `harvest`, `pack`, `refresh`, `pick_up`, `collect`, `trade`, `add_peak`,
            `stone`, `discard`, `keep`, `bury` or `end_turn`.'
        card:
          type: string
          description: The hiking card that it plays.
        target:
          type: string
          description: A field's or a site's id.
        target_name:
          type: string
          description: The target's name on the map.
        peak_name:
          type: string
          description: If the target is a peak.
        path:
          type: array
          items:
            type: string
          description: Field ids from the origin to the target, with those that are
            jumped over.
        cell:
          $ref: '#/components/schemas/CellCentre'
        direction:
          type: string
          description: 'Where the cell lies from `beside`: `north`, `east`, `south`
            or `west`.'
        beside:
          type: string
          description: The name of the triangle that the new tile joins.
        good:
          type: string
        count:
          type: integer
        subject:
          type: string
          description: The card that is bought, retired or kept.
        panorama:
          type: string
        pile:
          type: integer
          description: The panorama's pile. Labels count piles from 1.
        level:
          type: integer
          description: The panorama's.
        stone:
          type: integer
          description: The stone's size.
        trade:
          type: integer
          description: An index into the field's `trades`.
        pay:
          $ref: '#/components/schemas/Goods'
        gain:
          $ref: '#/components/schemas/Goods'
        leaves:
          $ref: '#/components/schemas/Goods'
        points:
          type: integer
          description: For the badge, the panorama, the stone or the kept card.
        id:
          type: string
        label:
          type: string
        reveals:
          type: boolean
          description: It turns up something hidden, so it can't be previewed and
            must come last in a move.
        cards:
          type: array
          items:
            type: string
          description: A bury's order, from the top.
        text:
          type: string
          description: What the card that is bought or kept does.
      required:
      - id
      - kind
      - label
      - reveals
    ActionDetails:
      type: object
      description: What an action did, and what it turned face up. `takes` is lifted
        off the seat's field.
      properties:
        kind:
          type: string
          description: '`move`, `discover`, `sell`, `buy`, `retire`, `rest`, `panorama`,
            `harvest`, `pack`, `refresh`, `pick_up`, `collect`, `trade`, `add_peak`,
            `stone`, `discard`, `keep`, `bury` or `end_turn`.'
        card:
          type: string
          description: The hiking card that it plays.
        target:
          type: string
          description: A field's or a site's id.
        target_name:
          type: string
          description: The target's name on the map.
        peak_name:
          type: string
          description: If the target is a peak.
        path:
          type: array
          items:
            type: string
          description: Field ids from the origin to the target, with those that are
            jumped over.
        cell:
          $ref: '#/components/schemas/CellCentre'
        direction:
          type: string
          description: 'Where the cell lies from `beside`: `north`, `east`, `south`
            or `west`.'
        beside:
          type: string
          description: The name of the triangle that the new tile joins.
        good:
          type: string
        count:
          type: integer
        subject:
          type: string
          description: The card that is bought, retired or kept.
        panorama:
          type: string
        pile:
          type: integer
          description: The panorama's pile. Labels count piles from 1.
        level:
          type: integer
          description: The panorama's.
        stone:
          type: integer
          description: The stone's size.
        trade:
          type: integer
          description: An index into the field's `trades`.
        pay:
          $ref: '#/components/schemas/Goods'
        gain:
          $ref: '#/components/schemas/Goods'
        leaves:
          $ref: '#/components/schemas/Goods'
        points:
          type: integer
          description: For the badge, the panorama, the stone or the kept card.
        tile:
          type: string
          description: The tile that was laid.
        peak:
          $ref: '#/components/schemas/Peak'
        market:
          type: array
          items:
            type: string
          description: The market afterwards, if it changed.
        next_panorama:
          type: string
          description: The panorama that was turned up.
        added:
          $ref: '#/components/schemas/BoardAddition'
        takes:
          $ref: '#/components/schemas/Goods'
        takes_back:
          type: boolean
          description: The seat's played cards, this one too, return to its hand.
        buries:
          type: integer
          description: How many campfire cards go under the deck.
        draws:
          type: integer
          description: How many campfire cards the seat then draws, to keep one.
        score_change:
          type: integer
          description: What the seat's total changes by, with its campfire cards counted.
        ends_turn:
          type: boolean
        triggers_end:
          type: boolean
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/EndCondition'
          description: Those that trigger the end.
      required:
      - kind
    ActionList:
      type: object
      properties:
        version:
          type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Empty unless it is your turn.
        unavailable:
          type: array
          items:
            $ref: '#/components/schemas/Unavailable'
          description: With `explain`. Empty unless it is your turn.
        goals:
          type: array
          items:
            $ref: '#/components/schemas/Goal'
          description: With `explain`, while you play on. The most points for the
            least walking come first.
      required:
      - actions
      - version
    AnalysedTurn:
      type: object
      description: The members from `decision_version` on come with a `loss`, and
        are about the turn's worst decision.
      properties:
        version:
          type: integer
          description: The game's, after the turn.
        seat:
          type: integer
        round:
          type: integer
        played_by:
          type: string
          description: 'Who finished the turn: `person`, `bot`, `stand_in` or `record`.'
        win_chances:
          type: array
          items:
            type: number
            format: double
          description: By seat, after the turn, adding up to 1. A seat that has left
            has none.
        loss:
          type: number
          format: double
          description: The win chance that the turn gave up, from 0 to 1, judged by
            what its seat could see.
        better:
          type: array
          items:
            type: string
          description: The ids of a better plan's actions, from the turn's start.
            Empty if `loss` is 0.
        grade:
          type: string
          description: 'By `loss`: `blunder` from 0.15, `mistake` from 0.08, `inaccuracy`
            from 0.04.'
        unjudged:
          type: boolean
          description: Its seat had left the game, or the search failed.
        decision_version:
          type: integer
          description: Read the game `at` this version to show the two plans.
        played_actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: What was played there, to the turn's end or a reveal.
        better_actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: 'The better plan from there: the last actions of `better`.'
        points_lost:
          type: number
          format: double
          description: In the final lead that was to be expected.
        reason:
          type: string
          description: What the better plan does, and what it is heading for.
        goal:
          type: string
          description: The id of the field that it is heading for.
      required:
      - better
      - loss
      - played_by
      - round
      - seat
      - version
      - win_chances
    Analysis:
      type: object
      properties:
        status:
          type: string
          description: '`pending` or `done`.'
        progress:
          type: number
          format: double
          description: From 0 to 1.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/AnalysedTurn'
          description: Every whole turn, in order. Empty until it is done.
        start_win_chances:
          type: array
          items:
            type: number
            format: double
          description: By seat, before the first turn.
        turning_points:
          type: array
          items:
            type: integer
          description: The versions of up to three turns that changed the game most.
      required:
      - progress
      - status
      - turns
    App:
      type: object
      properties:
        id:
          type: string
        client_id:
          type: string
          description: The same as `id`, under OAuth's name for it.
        client_secret:
          type: string
          description: Shown only when it is made.
        name:
          type: string
        confidential:
          type: boolean
        redirect_uris:
          type: array
          items:
            type: string
        created_at:
          type: string
          format: date-time
      required:
      - client_id
      - confidential
      - created_at
      - id
      - name
      - redirect_uris
    AppPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/App'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Authorization:
      type: object
      properties:
        id:
          type: string
          description: The app's.
        name:
          type: string
        owner:
          type: string
          description: Who registered the app.
        scopes:
          type: array
          items:
            type: string
          description: Of `read`, `play` and `account`.
        last_used_at:
          type: string
          format: date-time
          description: When the app last got a token.
      required:
      - id
      - last_used_at
      - name
      - scopes
    AuthorizationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Authorization'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Badges:
      type: object
      properties:
        terrain:
          type: string
        points:
          type: array
          items:
            type: integer
          description: From the top.
      required:
      - points
      - terrain
    BlockedUser:
      type: object
      properties:
        username:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - username
    BlockedUserPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockedUser'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Board:
      type: object
      properties:
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        fields:
          type: array
          items:
            $ref: '#/components/schemas/BoardField'
        paths:
          type: array
          items:
            $ref: '#/components/schemas/Trail'
        sites:
          type: array
          items:
            $ref: '#/components/schemas/Site'
      required:
      - fields
      - paths
      - sites
      - tiles
    BoardAddition:
      type: object
      description: |-
        What a tile or a peak adds to the map. A field takes the place of any field or site with its id.

        Goods that lie on a joined triangle stay there, and are not repeated here.
      properties:
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        fields:
          type: array
          items:
            $ref: '#/components/schemas/BoardField'
        paths:
          type: array
          items:
            $ref: '#/components/schemas/Trail'
        sites:
          type: array
          items:
            $ref: '#/components/schemas/Site'
      required:
      - fields
      - paths
    BoardField:
      type: object
      description: A place where a pawn can stand. `goods` are those that lie here
        to be picked up.
      properties:
        id:
          type: string
          description: On the board, `X,Y`. On an edition's tile, a name.
        x:
          type: integer
          description: East is positive.
        y:
          type: integer
          description: South is positive.
        kind:
          type: string
          description: '`parking`, `plain`, `gain`, `trade`, `peak_cost`, `triangle`
            or `peak`.'
        gain:
          $ref: '#/components/schemas/Goods'
        trades:
          type: array
          items:
            $ref: '#/components/schemas/Trade'
        peak_cost:
          $ref: '#/components/schemas/Goods'
        bicycle:
          type: boolean
        name:
          type: string
          description: 'Such as `C4`: unique on the map, and the same all game.'
        terrains:
          type: array
          items:
            type: string
        tiles:
          type: array
          items:
            type: string
          description: The one or two tiles that it belongs to.
        goods:
          $ref: '#/components/schemas/Goods'
        peak:
          $ref: '#/components/schemas/Peak'
        stones:
          type: array
          items:
            $ref: '#/components/schemas/Stone'
          description: The cairn, from the bottom.
      required:
      - id
      - kind
      - name
      - terrains
      - tiles
      - x
      - y
    Bot:
      type: object
      properties:
        id:
          type: string
          description: A seat's `level`.
        name:
          type: string
        description:
          type: string
      required:
      - description
      - id
      - name
    BotAccount:
      type: object
      properties:
        id:
          type: string
          description: Opaque. It never changes, though a guest's name does.
        username:
          type: string
        is_guest:
          type: boolean
        bot_account:
          type: boolean
          description: True for a program's account.
        language:
          type: string
          description: 'Of mail and notices: `en` or `pl`.'
        time_zone:
          type: string
          description: Of times in texts. Without one, UTC.
        invitations_from:
          type: string
          description: '`everyone`, `registered`, `played_with` or `nobody`. More
            may be added.'
        created_at:
          type: string
          format: date-time
        email:
          type: string
          description: Verified. Shown only to the scope `account`.
        pending_email:
          type: string
          description: Not verified yet. Shown like `email`.
        refused_email:
          type: string
          description: Whichever of the two the mail server has refused. Shown like
            `email`.
        suspended:
          type: boolean
        last_used_at:
          type: string
          format: date-time
          description: Exact to a day. Being made counts as a use.
      required:
      - created_at
      - id
      - is_guest
      - language
      - last_used_at
      - suspended
      - username
    BotAccountPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BotAccount'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    BotAccountRequestRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Needed, unless the request's token is a sign-in's.
          maxLength: 128
        username:
          type: string
          minLength: 1
          description: 2 to 40 Latin letters (accented ones too), digits, `_`, `-`
            and `.`, starting with a letter or a digit. Unique whatever the case,
            and unlike any other to the eye.
          maxLength: 160
      required:
      - username
    BotLadder:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
        next:
          type: string
          description: The next page's URL, if there is one.
        marks:
          type: array
          items:
            $ref: '#/components/schemas/LevelMark'
          description: The built-in levels, the strongest first.
      required:
      - marks
      - results
    BotList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Bot'
          description: The weakest first.
      required:
      - results
    Card:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        copies:
          type: integer
          description: Absent for a starting card.
        price:
          type: integer
          description: In endorphins, for a hiking card.
        text:
          type: string
          description: Its rule.
      required:
      - id
      - name
      - text
    Cell:
      type: object
      description: A square of the tile grid. Its centre is at x = 4i, y = 4j, and
        it reaches 2 each way.
      properties:
        i:
          type: integer
        j:
          type: integer
      required:
      - i
      - j
    CellCentre:
      type: object
      description: A square of the tile grid. Its centre is at x = 4i, y = 4j, and
        it reaches 2 each way.
      properties:
        i:
          type: integer
        j:
          type: integer
        x:
          type: integer
        y:
          type: integer
      required:
      - i
      - j
      - x
      - y
    Change:
      type: object
      properties:
        seat:
          type: integer
        what:
          type: string
          description: A good, `endorphin` or `score`.
        by:
          type: integer
          description: Negative for a loss.
      required:
      - by
      - seat
      - what
    Chat:
      type: object
      description: How you follow a game's messages.
      properties:
        unread:
          type: integer
          description: Others' messages after `seen`. It is 0 while the table is muted.
        seen:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          description: A message's `id`, or 0.
        muted:
          type: boolean
        silenced_until:
          type: string
          format: date-time
          description: Until then, a moderator lets you write no message or title.
      required:
      - muted
      - seen
      - unread
    ChatExport:
      type: object
      properties:
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMessage'
          description: Those that you wrote.
        muted_games:
          type: array
          items:
            type: string
            format: uuid
        silenced_until:
          type: string
          format: date-time
      required:
      - messages
      - muted_games
    ChatMessage:
      type: object
      properties:
        id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: A later message has a higher one.
        username:
          type: string
          description: Its author's present name.
        bot_account:
          type: boolean
          description: True if its author is someone's program.
        text:
          type: string
          description: Show it as text, never as markup.
        at:
          type: string
          format: date-time
      required:
      - at
      - id
      - text
      - username
    ChatMessagePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    ChatSeenRequest:
      type: object
      properties:
        message:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          description: The last `id` seen. By default, the newest.
    Colour:
      type: object
      properties:
        id:
          type: string
          description: Such as `paper`, `seat-0`, `forest` or `berry`. It never changes.
        light:
          type: string
          description: '`#rrggbb`, for a light theme. The drawings use this one.'
        dark:
          type: string
          description: '`#rrggbb`, for a dark theme.'
      required:
      - dark
      - id
      - light
    CredentialsRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: In any case.
          maxLength: 160
        password:
          type: string
          minLength: 1
          maxLength: 128
      required:
      - password
      - username
    DataExport:
      type: object
      description: Everything that the service keeps about you.
      properties:
        account:
          $ref: '#/components/schemas/Account'
        analyses:
          type: array
          items:
            $ref: '#/components/schemas/ExportedAnalysis'
        apps:
          type: array
          items:
            $ref: '#/components/schemas/App'
        authorizations:
          type: array
          items:
            $ref: '#/components/schemas/Authorization'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockedUser'
        bot_accounts:
          type: array
          items:
            $ref: '#/components/schemas/BotAccount'
        chat:
          $ref: '#/components/schemas/ChatExport'
        former_name:
          type: string
          description: In lower case. It still logs in after a renaming.
        moderation:
          $ref: '#/components/schemas/ModerationExport'
        notices:
          $ref: '#/components/schemas/NoticesExport'
        plans:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlan'
        play:
          $ref: '#/components/schemas/PlayExport'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTournament'
      required:
      - account
      - analyses
      - apps
      - authorizations
      - blocks
      - notices
      - plans
      - play
      - tokens
      - tournaments
    Decision:
      type: object
      description: What a moderator has decided about you, your game or your report.
      properties:
        id:
          type: integer
          description: A later one has a higher one.
        kind:
          type: string
          description: '`remove_message`, `restore_message`, `silence`, `lift_silence`,
            `rename`, `restore_name`, `suspend`, `reinstate`, `forfeit`, `extend_clock`,
            `void`, `remove_title`, `restore_title`, `remove_tournament_name`, `restore_tournament_name`,
            `report_upheld`, `report_dismissed`.'
        text:
          type: string
          description: What was decided, in the request's language.
        note:
          type: string
          description: The moderator's own words.
        at:
          type: string
          format: date-time
        until:
          type: string
          format: date-time
          description: When a silence ends.
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        message:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        report:
          type: integer
          description: The `id` of the report of yours that it closed.
      required:
      - at
      - id
      - kind
      - text
    DecisionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    DeviceKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          description: The device's P-256 public key, in base64url.
          maxLength: 100
        auth:
          type: string
          minLength: 1
          description: Its secret of 16 bytes, in base64url.
          maxLength: 100
      required:
      - auth
      - p256dh
    DeviceSubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          description: A public https URL.
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/DeviceKeysRequest'
      required:
      - endpoint
      - keys
    Drawing:
      type: object
      description: A picture of one thing, as an SVG that needs nothing else.
      properties:
        id:
          type: string
          description: '`KIND-SUBJECT`, such as `card-walk`. It never changes.'
        kind:
          type: string
          description: '`icon`, `card`, `back`, `panorama`, `terrain`, `mountain`,
            `field`, `marker`, `peak`, `pawn`, `stone` or `badge`. More may be added.'
        subject:
          type: string
          description: 'What it shows, as other replies name it: an id, a field''s
            kind, a pawn''s seat, `SEAT-SIZE` for a stone, or `TERRAIN-POINTS` for
            a badge.'
        name:
          type: string
          description: For a caption or a screen reader.
        url:
          type: string
          description: It names the language, so it needs no headers.
        width:
          type: integer
          description: In pixels at its natural size. It can be scaled freely.
        height:
          type: integer
      required:
      - height
      - id
      - kind
      - name
      - subject
      - url
      - width
    Edition:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        note:
          type: string
        round_limit:
          type: integer
        backpack_limit:
          type: integer
        stones:
          type: array
          items:
            type: integer
        bank:
          $ref: '#/components/schemas/Goods'
        goods:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        terrains:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        starting_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        hiking_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        campfire_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        badges:
          type: array
          items:
            $ref: '#/components/schemas/Badges'
        peaks:
          type: array
          items:
            $ref: '#/components/schemas/Peak'
        panoramas:
          type: array
          items:
            $ref: '#/components/schemas/EditionPanorama'
        start_tile:
          $ref: '#/components/schemas/EditionTile'
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/EditionTile'
      required:
      - backpack_limit
      - badges
      - bank
      - campfire_cards
      - goods
      - hiking_cards
      - id
      - name
      - panoramas
      - peaks
      - round_limit
      - start_tile
      - starting_cards
      - stones
      - terrains
      - tiles
    EditionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Named'
      required:
      - results
    EditionPanorama:
      type: object
      properties:
        id:
          type: string
        level:
          type: integer
        cost:
          $ref: '#/components/schemas/Goods'
        points:
          type: integer
        min_players:
          type: integer
      required:
      - cost
      - id
      - level
      - min_players
      - points
    EditionTile:
      type: object
      description: Coordinates are offsets from the tile's centre.
      properties:
        id:
          type: string
        terrain:
          type: string
        covers:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        fields:
          type: array
          items:
            $ref: '#/components/schemas/TileField'
        sites:
          type: array
          items:
            $ref: '#/components/schemas/Point'
        paths:
          type: array
          items:
            $ref: '#/components/schemas/Trail'
      required:
      - fields
      - id
      - paths
      - sites
      - terrain
    EmailChangeRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Needed, unless you are a guest.
          maxLength: 128
        email:
          type: string
          minLength: 1
          maxLength: 254
      required:
      - email
    EndCondition:
      type: object
      properties:
        kind:
          type: string
          description: '`rock_peaks`, `all_stones` or `all_panoramas`.'
        seat:
          type: integer
          description: Who meets it. Absent for `rock_peaks`.
      required:
      - kind
    Ending:
      type: object
      description: Progress toward the end of the game.
      properties:
        rock_peaks:
          type: integer
        rock_peaks_needed:
          type: integer
        all_stones:
          type: boolean
          description: Someone has placed every stone.
        all_panoramas:
          type: boolean
          description: Someone has every panorama.
        conditions_met:
          type: integer
        conditions_needed:
          type: integer
        triggered:
          type: boolean
        turns_left:
          type: integer
          description: Last turns yet to be finished, once it is triggered.
      required:
      - all_panoramas
      - all_stones
      - conditions_met
      - conditions_needed
      - rock_peaks
      - rock_peaks_needed
      - triggered
    EventList:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        version:
          type: integer
          description: The game's present version.
        has_more:
          type: boolean
          description: If so, ask again with `after` set to the last event's version.
      required:
      - events
      - has_more
      - version
    ExportedAnalysis:
      type: object
      description: The game's `analysis` has the rest.
      properties:
        game:
          type: string
          format: uuid
        status:
          type: string
          description: '`pending` or `done`.'
        address_hash:
          type: string
          description: 'While one that you asked for is pending: a keyed hash of your
            address.'
      required:
      - game
      - status
    ExportedGame:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameSummary'
        actions:
          type: array
          items:
            type: string
          description: Those of your seat.
      required:
      - actions
      - game
    ExportedMessage:
      type: object
      properties:
        id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: A later message has a higher one.
        username:
          type: string
          description: Its author's present name.
        bot_account:
          type: boolean
          description: True if its author is someone's program.
        text:
          type: string
          description: Show it as text, never as markup.
        at:
          type: string
          format: date-time
        game:
          type: string
          format: uuid
        removed:
          type: boolean
          description: True if a moderator has removed it.
      required:
      - at
      - game
      - id
      - text
      - username
    ExportedPlan:
      type: object
      description: Your latest plan in a game.
      properties:
        game:
          type: string
          format: uuid
        status:
          type: string
          description: '`waiting`, `done` or `cancelled`.'
        turns:
          type: array
          items:
            type: array
            items:
              type: string
          description: Those still to play.
        played:
          type: integer
          description: How many of its turns have been played.
        version:
          type: integer
          description: As you sent it.
        stop_on_peak:
          type: boolean
        stop_on_end:
          type: boolean
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        reason:
          type: string
          description: 'Why it was cancelled: `illegal_action`, `outcome_changed`,
            `peak_added`, `end_triggered`, `withdrawn`, `moved_by_hand`, `timed_out`,
            `access_ended`, `left_game`, `game_over`, `failed`. More may be added.'
        detail:
          type: string
          description: The reason, for a person.
        cancelled_turns:
          type: array
          items:
            type: array
            items:
              type: string
          description: Those that were not played, to start a new plan from.
        action:
          type: string
          description: The action that had become illegal, or would have gone otherwise.
        action_index:
          type: integer
          description: Its place in the first of `cancelled_turns`, from 0.
        address_hash:
          type: string
          description: Of the network address that left it. Kept while it waits.
      required:
      - created_at
      - game
      - played
      - status
      - stop_on_end
      - stop_on_peak
      - turns
      - updated_at
      - version
    ExportedRivalry:
      type: object
      properties:
        username:
          type: string
        points:
          type: integer
          description: Rating points won from this rival, less those lost to them.
      required:
      - points
      - username
    ExportedTournament:
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/TournamentSummary'
        joined_at:
          type: string
          format: date-time
        standing:
          $ref: '#/components/schemas/TournamentStanding'
        address_hash:
          type: string
          description: Of the network address from which you created it. Kept until
            it ends.
      required:
      - tournament
    Fairness:
      type: object
      properties:
        salt:
          type: string
        hash:
          type: string
          description: The game's `setup_hash`.
      required:
      - hash
      - salt
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: Such as `seats[1].level`.
        message:
          type: string
      required:
      - field
      - message
    FillWithBotsRequest:
      type: object
      properties:
        level:
          type: string
          minLength: 1
          description: An id from `GET /bots`. By default `easy`.
          maxLength: 32
    FinalScore:
      type: object
      properties:
        badges:
          type: integer
        panoramas:
          type: integer
        stones:
          type: integer
        campfires:
          type: integer
        total:
          type: integer
        rank:
          type: integer
          description: 1 is best. Ties share a rank, and those who left share the
            last.
      required:
      - badges
      - campfires
      - panoramas
      - rank
      - stones
      - total
    FinishedGame:
      type: object
      properties:
        finished_at:
          type: string
          format: date-time
        seat:
          type: integer
          description: The player's.
        rank:
          type: integer
          description: The player's.
        game:
          $ref: '#/components/schemas/GameSummary'
      required:
      - finished_at
      - game
      - rank
      - seat
    FinishedGamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FinishedGame'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Forfeit:
      type: object
      properties:
        seat:
          type: integer
        reason:
          type: string
          description: '`resigned` or `timeout`.'
        after_actions:
          type: integer
          description: How many actions had been played.
      required:
      - after_actions
      - reason
      - seat
    FormatEnum:
      enum:
      - swiss
      - league
      type: string
    Game:
      type: object
      description: A game as you may see it. The position is there from the start;
        `prompt` only when you must act.
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
          description: 'As the host wrote it: plain text, never markup.'
        tournament:
          type: string
          format: uuid
          description: The tournament that it is part of.
        status:
          type: string
          description: '`waiting`, `active`, `finished` or `aborted`.'
        version:
          type: integer
          description: The number of the last event. Send it with a move.
        visibility:
          type: string
          description: '`private` or `public`.'
        edition:
          type: string
        players:
          type: integer
        rated:
          type: boolean
          description: Before the end, whether it can count for ratings; afterwards,
            whether it did.
        rating_note:
          type: string
          description: 'Once it is finished: why it didn''t count, or not for everyone.'
        practice:
          type: boolean
        turn_seconds:
          type: integer
          description: Absent if there is no clock.
        allow_vacation:
          type: boolean
        registered_only:
          type: boolean
          description: Guests can't sit here.
        allow_bot_accounts:
          type: boolean
          description: Someone's program may take an open seat.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: When a waiting game is given up.
        closes_without_host:
          type: integer
          description: 'For a live table that waits: after how many seconds with no
            sign of its host it closes.'
        host_seat:
          type: integer
        your_seat:
          type: integer
          description: Absent for a spectator.
        your_turn:
          type: boolean
        active_seat:
          type: integer
        deadline:
          type: string
          format: date-time
          description: For the present turn. Compare it with the `Date` header.
        clock_paused:
          type: boolean
          description: The person to move is on vacation.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        result:
          $ref: '#/components/schemas/GameResult'
        rematch:
          type: string
          format: uuid
          description: The rematch that is on offer, or has started.
        rules:
          type: integer
          description: The revision of the rules.
        setup_hash:
          type: string
          description: Commits to the deal. The record has the salt that checks it.
        invite:
          $ref: '#/components/schemas/Invite'
        preview:
          type: boolean
        prompt:
          $ref: '#/components/schemas/Prompt'
        unavailable:
          type: array
          items:
            $ref: '#/components/schemas/Unavailable'
          description: With `explain`. Empty unless it is your turn.
        goals:
          type: array
          items:
            $ref: '#/components/schemas/Goal'
          description: With `explain`, while you play on. The most points for the
            least walking come first.
        round:
          type: integer
        round_limit:
          type: integer
        turn:
          type: integer
          description: How many turns have been finished.
        step:
          type: string
          description: 'What the active seat is deciding: `play_card`, `arrival`,
            `trade`, `add_peak`, `free_peak`, `sell`, `retire`, `harvest`, `pack`,
            `buy`, `discard`, `keep` or `bury`.'
        pending:
          $ref: '#/components/schemas/Pending'
        drawn:
          type: array
          items:
            type: string
          description: The campfire cards that you are choosing among.
        board:
          $ref: '#/components/schemas/Board'
        backpack_limit:
          type: integer
        market:
          type: array
          items:
            $ref: '#/components/schemas/MarketCard'
        panoramas:
          type: array
          items:
            $ref: '#/components/schemas/PanoramaPile'
        bank:
          $ref: '#/components/schemas/Goods'
        stacks:
          $ref: '#/components/schemas/Stacks'
        ending:
          $ref: '#/components/schemas/Ending'
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
          description: 'With `since`: the stored events after it, never previewed
            ones.'
        has_more_events:
          type: boolean
          description: 'With `since`: whether `events` stops short. `/events` has
            the rest.'
        board_unchanged:
          type: boolean
          description: 'With `since`: whether `board` is left out, being as it was
            then.'
      required:
      - allow_vacation
      - created_at
      - edition
      - id
      - players
      - practice
      - rated
      - rules
      - seats
      - setup_hash
      - status
      - updated_at
      - version
      - visibility
      - your_turn
    GameEvent:
      type: object
      properties:
        version:
          type: integer
          description: From 1, with no gaps.
        kind:
          type: string
          description: '`created`, `joined`, `left`, `declined`, `bot_added`, `seat_changed`,
            `started`, `action`, `timed_out`, `forfeited`, `resigned`, `clock_paused`,
            `clock_resumed`, `clock_extended`, `finished`, `aborted`, `rematch` or
            `rematch_ended`.'
        at:
          type: string
          format: date-time
        game:
          type: string
          format: uuid
          description: Only in the stream.
        seat:
          type: integer
        action:
          type: string
          description: The action's id. Another seat's bury is just `bury`.
        details:
          $ref: '#/components/schemas/ActionDetails'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: From `started` on, they add up to every seat's holdings and
            total.
        played_by:
          type: string
          description: '`person`, `bot`, `stand_in` or `record`.'
        active_seat:
          type: integer
          description: 'Present when a turn begins: whose it is.'
        deadline:
          type: string
          format: date-time
          description: Present when it is set or moved.
        result:
          $ref: '#/components/schemas/GameResult'
        reason:
          type: string
          description: 'Why it was aborted: `cancelled` or `expired`.'
        cause:
          type: string
          description: 'More on why a seat was lost, a clock extended or the game
            aborted: `moderator`, `organiser`, `account_closed`, `same_person`, `host_gone`
            or `rematch_declined`.'
        rematch:
          type: string
          format: uuid
        bot_account:
          type: boolean
          description: True if the player whom it is about is someone's program.
        level:
          type: string
          description: Of the bot that is added.
        seat_status:
          type: string
          description: 'What the host has made of a seat: `open` or `invited`.'
        rated:
          type: boolean
          description: Present when a change of seats decides whether the game is
            rated.
        next_miss_forfeits:
          type: boolean
          description: On `timed_out`, unless the forfeit follows at once.
        text:
          type: string
          description: One line of narration.
      required:
      - at
      - changes
      - kind
      - text
      - version
    GameRecord:
      type: object
      description: A whole game, in the form that the `replay` command checks.
      properties:
        format:
          type: string
        rules:
          type: integer
        edition:
          type: string
        edition_data:
          type: object
          additionalProperties: {}
          description: The edition's file, unless it is bundled.
        players:
          type: integer
        setup:
          $ref: '#/components/schemas/Setup'
        actions:
          type: array
          items:
            type: string
        game:
          type: string
          format: uuid
        finished_at:
          type: string
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
        result:
          $ref: '#/components/schemas/GameResult'
        forfeits:
          type: array
          items:
            $ref: '#/components/schemas/Forfeit'
        fairness:
          $ref: '#/components/schemas/Fairness'
      required:
      - actions
      - edition
      - fairness
      - forfeits
      - format
      - game
      - players
      - result
      - rules
      - seats
      - setup
    GameResult:
      type: object
      properties:
        ended:
          type: string
          description: '`end_conditions`, `round_limit`, `last_contender` or `abandoned`.'
        scores:
          type: array
          items:
            $ref: '#/components/schemas/FinalScore'
          description: In seat order.
        winners:
          type: array
          items:
            type: integer
          description: Seat numbers.
        unrated_reason:
          type: string
          description: 'Why it changed no rating: `not_wanted`, `practice`, `guest`,
            `bot`, `same_owner`, `not_played` or `removed`.'
        unrated_seats:
          type: array
          items:
            type: integer
          description: 'In a rated game: the seats that took no part in the rating.'
      required:
      - ended
      - scores
      - winners
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
          description: 'As the host wrote it: plain text, never markup.'
        tournament:
          type: string
          format: uuid
          description: The tournament that it is part of.
        status:
          type: string
          description: '`waiting`, `active`, `finished` or `aborted`.'
        version:
          type: integer
          description: The number of the last event. Send it with a move.
        visibility:
          type: string
          description: '`private` or `public`.'
        edition:
          type: string
        players:
          type: integer
        rated:
          type: boolean
          description: Before the end, whether it can count for ratings; afterwards,
            whether it did.
        rating_note:
          type: string
          description: 'Once it is finished: why it didn''t count, or not for everyone.'
        practice:
          type: boolean
        turn_seconds:
          type: integer
          description: Absent if there is no clock.
        allow_vacation:
          type: boolean
        registered_only:
          type: boolean
          description: Guests can't sit here.
        allow_bot_accounts:
          type: boolean
          description: Someone's program may take an open seat.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: When a waiting game is given up.
        closes_without_host:
          type: integer
          description: 'For a live table that waits: after how many seconds with no
            sign of its host it closes.'
        host_seat:
          type: integer
        your_seat:
          type: integer
          description: Absent for a spectator.
        your_turn:
          type: boolean
        active_seat:
          type: integer
        deadline:
          type: string
          format: date-time
          description: For the present turn. Compare it with the `Date` header.
        clock_paused:
          type: boolean
          description: The person to move is on vacation.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
        result:
          $ref: '#/components/schemas/GameResult'
        rematch:
          type: string
          format: uuid
          description: The rematch that is on offer, or has started.
        unseen:
          type: integer
          description: 'In a list of your games: the events after the version that
            you have seen.'
        chat_muted:
          type: boolean
          description: True if you have muted the table.
        plan_status:
          type: string
          description: 'In a list of your games: `waiting` if you have a plan, or
            `cancelled` if one stopped at the turn that awaits you.'
        unread_messages:
          type: integer
          description: Messages that you have not seen.
      required:
      - allow_vacation
      - created_at
      - edition
      - id
      - players
      - practice
      - rated
      - seats
      - status
      - updated_at
      - version
      - visibility
      - your_turn
    GameSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type: string
          description: The next page's URL, if there is one.
        cursor:
          type: string
          description: 'With `changed_since`: send this as that next time.'
        removed:
          type: array
          items:
            type: string
            format: uuid
          description: 'With `changed_since`: games that you have left, or that no
            longer pass your filters.'
        reset:
          type: boolean
          description: 'With `changed_since`: the list starts afresh, so forget the
            games that you hold.'
      required:
      - results
    Goal:
      type: object
      description: Something that you could be working towards.
      properties:
        kind:
          type: string
          description: '`panorama`, `add_peak`, `stone` or `discover`: the kind of
            the action that achieves it.'
        points:
          type: integer
          description: Absent for laying a tile.
        cost:
          $ref: '#/components/schemas/Goods'
        missing:
          $ref: '#/components/schemas/Goods'
        next_step:
          type: string
          description: The next thing to do about it, in a sentence or two.
        next_target:
          type: string
          description: The field that `next_step` sends you to.
        action:
          type: string
          description: 'In your turn: the id of a legal action that starts on `next_step`.'
        target:
          type: string
          description: The field where it is achieved.
        target_name:
          type: string
        peak_name:
          type: string
        stone:
          type: integer
          description: The biggest that you could place there.
        subject:
          type: string
          description: The panorama.
        level:
          type: integer
          description: The panorama's.
        pile:
          type: integer
          description: The panorama's, from 0.
        terrain:
          type: string
          description: Of the next tile.
        text:
          type: string
          description: The goal in a few words.
      required:
      - kind
      - next_step
      - text
    Goods:
      type: object
      description: Amounts of things. Zeros are left out, except in a `bank`. A `campfire`
        is a draw of campfire cards.
      properties:
        mushroom:
          type: integer
        berry:
          type: integer
        herb:
          type: integer
        basket:
          type: integer
        jar:
          type: integer
        pouch:
          type: integer
        endorphin:
          type: integer
        campfire:
          type: integer
    GuestProofRequest:
      type: object
      properties:
        guest_token:
          type: string
          minLength: 1
          description: The token that `POST /guests` gave.
          maxLength: 200
      required:
      - guest_token
    Hint:
      type: object
      properties:
        version:
          type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: The best next actions, the best first.
        plans:
          type: array
          items:
            $ref: '#/components/schemas/Plan'
          description: For each of those, how the bot would go on.
      required:
      - actions
      - plans
      - version
    HintQuestionRequest:
      type: object
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: By default the present.
        actions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          description: 'Actions that you are previewing: the hint is for what follows
            them.'
          maxItems: 200
    InvitationsFromEnum:
      enum:
      - everyone
      - registered
      - played_with
      - nobody
      type: string
    Invite:
      type: object
      description: Shown to the host before the start. Whoever has it may see the
        game and take an open seat.
      properties:
        code:
          type: string
        url:
          type: string
          description: Opens the game in the web client.
      required:
      - code
      - url
    JoinRequest:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          description: The code that opens a private game's open seats.
          maxLength: 64
    JoinTournamentRequest:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          description: The code that opens a private tournament.
          maxLength: 64
    Kit:
      type: object
      properties:
        edition:
          type: string
        drawings:
          type: array
          items:
            $ref: '#/components/schemas/Drawing'
        colours:
          type: array
          items:
            $ref: '#/components/schemas/Colour'
      required:
      - colours
      - drawings
      - edition
    LanguageEnum:
      enum:
      - en
      - pl
      type: string
    LenderProofRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Needed, unless the request's token is a sign-in's.
          maxLength: 128
    LevelMark:
      type: object
      properties:
        level:
          type: string
        name:
          type: string
        rating:
          type: integer
          description: It never changes.
      required:
      - level
      - name
      - rating
    MarketCard:
      type: object
      properties:
        card:
          type: string
        price:
          type: integer
          description: In endorphins.
      required:
      - card
      - price
    ModerationExport:
      type: object
      properties:
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
          description: Those that you made.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - decisions
      - reports
    MoveRequest:
      type: object
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The game's version as you last saw it.
        actions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          description: Action ids, all within one turn. All are played, or none.
          maxItems: 200
          minItems: 1
      required:
      - actions
      - version
    Named:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        recommended:
          type: boolean
          description: Only in the list of editions, where it is true of one.
      required:
      - id
      - name
    NewAppRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: People see it when they are asked to let the app in.
          maxLength: 60
        redirect_uris:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 500
          description: '`https`, `http` on loopback, or a scheme with a dot (`com.example.app:/done`).'
          maxItems: 10
          minItems: 1
        confidential:
          type: boolean
          default: false
          description: True if it runs on a server that can keep a secret.
      required:
      - name
      - redirect_uris
    NewGameRequest:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/NewSeatRequest'
          description: Exactly one is `me`.
          maxItems: 5
          minItems: 2
        shuffle_seats:
          type: boolean
          description: Draw the order of play. By default true.
        visibility:
          allOf:
          - $ref: '#/components/schemas/Visibility'
          description: By default private.
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          description: Time for each turn. By default 3 days between people, and no
            clock against bots alone.
        allow_vacation:
          type: boolean
          description: Whether a vacation pauses the clock. By default, one of an
            hour or more.
        rated:
          type: boolean
          description: Rate it if all seats are registered people. By default true.
        edition:
          type: string
          minLength: 1
          description: An id from `GET /editions`.
          maxLength: 64
        title:
          type: string
          description: One line of plain text.
          maxLength: 80
        registered_only:
          type: boolean
          description: Keep guests out. By default false.
        allow_bot_accounts:
          type: boolean
          description: Let programs take open seats. By default, only if you are one.
      required:
      - seats
    NewMessageRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Plain text, which is kept exactly as sent.
          maxLength: 1000
      required:
      - text
    NewPlanRequest:
      type: object
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The game's version as you last saw it.
        turns:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 200
            maxItems: 200
            minItems: 1
          description: Your next whole turns. Only the very last action may reveal.
            They may hold 200 action ids in all.
          maxItems: 10
          minItems: 1
        stop_on_peak:
          type: boolean
          description: Cancel the rest if a rival adds a peak.
        stop_on_end:
          type: boolean
          description: Cancel the rest if a rival triggers the end.
      required:
      - turns
      - version
    NewPracticeGameRequest:
      type: object
      description: Give one of `scenario`, `record` and `game`.
      properties:
        scenario:
          type: string
          minLength: 1
          description: An id from `GET /scenarios`.
          maxLength: 64
        record:
          $ref: '#/components/schemas/PracticeRecordRequest'
        game:
          type: string
          format: uuid
          description: A finished game that you may see, to play on from.
        at:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: 'With `game`: the version to play on from. By default its start.'
        seat:
          type: integer
          maximum: 4
          minimum: 0
          description: Yours. By default the one that must act, or 0 if the game is
            over.
        level:
          type: string
          minLength: 1
          description: 'For the bots: an id from `GET /bots`. By default `easy`.'
          maxLength: 32
    NewReportRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: Whom it is about.
          maxLength: 200
        reason:
          type: string
          minLength: 1
          description: In your own words.
          maxLength: 2000
        about:
          allOf:
          - $ref: '#/components/schemas/AboutEnum'
          description: By default `message` if one is given, and otherwise `person`.
        game:
          type: string
          format: uuid
          description: Where it happened.
        message:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The `id` of a message of theirs, at one of your tables.
        tournament:
          type: string
          format: uuid
      required:
      - reason
      - username
    NewSeatRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/SeatKind'
        level:
          type: string
          minLength: 1
          description: 'For a bot: an id from `GET /bots`. By default `easy`.'
          maxLength: 32
        username:
          type: string
          minLength: 1
          description: 'For a user: whom to invite.'
          maxLength: 100
      required:
      - kind
    NewToken:
      type: object
      properties:
        id:
          type: integer
        kind:
          type: string
          description: '`sign_in` or `personal`. More may be added.'
        name:
          type: string
          description: A personal token's.
        scopes:
          type: array
          items:
            type: string
          description: Of `read`, `play` and `account`.
        current:
          type: boolean
          description: Whether this request was made with it.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: Exact to a day. Being made counts as a use.
        expires_at:
          type: string
          format: date-time
          description: Moves on with use.
        token:
          type: string
          description: Shown only now.
      required:
      - created_at
      - current
      - expires_at
      - id
      - kind
      - last_used_at
      - scopes
      - token
    NewTournamentRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: One line of plain text. It is also its games' title.
          maxLength: 80
        format:
          allOf:
          - $ref: '#/components/schemas/FormatEnum'
          description: '`swiss` pairs each round on the standings. `league` starts
            all its games at once.'
        table_size:
          type: integer
          maximum: 5
          minimum: 2
          description: The most at a table. By default 4.
        rounds:
          type: integer
          maximum: 30
          minimum: 1
          description: 'By default the field decides: for a league, a round robin
            of at most 20 rounds.'
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          description: Time for each turn. By default 3 days.
        edition:
          type: string
          minLength: 1
          description: An id from `GET /editions`. By default the recommended one.
          maxLength: 64
        visibility:
          allOf:
          - $ref: '#/components/schemas/Visibility'
          description: 'By default private: by invitation link.'
        starts_at:
          type: string
          format: date-time
          description: When it starts by itself, within 180 days.
        max_entrants:
          type: integer
          maximum: 1000
          minimum: 3
          description: By default 1000.
        rated:
          type: boolean
          description: Whether its games may be rated. By default true.
        allow_vacation:
          type: boolean
          description: Whether a vacation pauses a clock. By default, in a league
            with turns of an hour or more.
        allow_bot_accounts:
          type: boolean
          description: Lets bot accounts enter. By default false.
        registered_only:
          type: boolean
          description: Keeps guests out. By default false.
      required:
      - format
      - name
    NewWebhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        enabled:
          type: boolean
          description: False after a 410 reply or 5 days of failures. A test that
            succeeds turns it on again.
        failing_since:
          type: string
          format: date-time
          description: The first failure since the last success.
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: '`whsec_…`, for checking signatures. Shown only this once.'
      required:
      - created_at
      - enabled
      - id
      - secret
      - url
    NoticeKind:
      type: object
      properties:
        id:
          type: string
          description: The name of its switch, and a notice's `type`.
        label:
          type: string
          description: For its switch, in the request's language.
      required:
      - id
      - label
    NoticeKindList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoticeKind'
      required:
      - results
    NoticeSwitchChangesRequest:
      type: object
      properties:
        your_turn:
          type: boolean
        invitation:
          type: boolean
        time_low:
          type: boolean
        game_over:
          type: boolean
        forfeit:
          type: boolean
        game_cancelled:
          type: boolean
        invitation_declined:
          type: boolean
        invitee_replaced:
          type: boolean
        message:
          type: boolean
        report_closed:
          type: boolean
        table_unrated:
          type: boolean
        tournament_over:
          type: boolean
        tournament_round:
          type: boolean
        turn_missed:
          type: boolean
    NoticeSwitches:
      type: object
      properties:
        your_turn:
          type: boolean
        invitation:
          type: boolean
        time_low:
          type: boolean
        game_over:
          type: boolean
        forfeit:
          type: boolean
        game_cancelled:
          type: boolean
        invitation_declined:
          type: boolean
        invitee_replaced:
          type: boolean
        message:
          type: boolean
        report_closed:
          type: boolean
        table_unrated:
          type: boolean
        tournament_over:
          type: boolean
        tournament_round:
          type: boolean
        turn_missed:
          type: boolean
      required:
      - game_over
      - invitation
      - time_low
      - your_turn
    NoticesExport:
      type: object
      properties:
        preferences:
          $ref: '#/components/schemas/Notifications'
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        push_subscriptions:
          type: array
          items:
            $ref: '#/components/schemas/PushSubscription'
        address_hashes:
          type: array
          items:
            type: string
          description: Keyed hashes of the network addresses from which those were
            set.
      required:
      - preferences
      - webhooks
    Notifications:
      type: object
      properties:
        email:
          allOf:
          - $ref: '#/components/schemas/NoticeSwitches'
          description: Mail to your verified address.
        webhooks:
          allOf:
          - $ref: '#/components/schemas/NoticeSwitches'
          description: Your own webhooks.
        apps:
          allOf:
          - $ref: '#/components/schemas/NoticeSwitches'
          description: The apps that you have authorised, for push.
        push:
          allOf:
          - $ref: '#/components/schemas/NoticeSwitches'
          description: Web Push to your devices.
      required:
      - apps
      - email
      - webhooks
    Occupant:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          description: '`user`, `bot` or `open`.'
        name:
          type: string
          description: For display.
        username:
          type: string
          description: Absent for a deleted account.
        bot_account:
          type: boolean
          description: True if someone's program plays this seat. `name` says so too.
        level:
          type: string
          description: A bot's level.
        missed_turns:
          type: integer
          description: 'While they play on: how many turns in a row, if any.'
        next_miss_forfeits:
          type: boolean
          description: 'With `missed_turns`: worth a warning.'
        status:
          type: string
          description: '`open`, `invited`, `joined`, `resigned` or `forfeited`.'
        rating_before:
          type: integer
        rating_after:
          type: integer
        score:
          $ref: '#/components/schemas/Score'
      required:
      - kind
      - name
      - seat
      - status
    OwnerProofRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Needed, unless you are a guest.
          maxLength: 128
    Panorama:
      type: object
      properties:
        id:
          type: string
        level:
          type: integer
        cost:
          $ref: '#/components/schemas/Goods'
        points:
          type: integer
      required:
      - cost
      - id
      - level
      - points
    PanoramaPile:
      type: object
      properties:
        pile:
          type: integer
        size:
          type: integer
        top:
          $ref: '#/components/schemas/Panorama'
      required:
      - pile
      - size
    PasswordChangeRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: The present one.
          maxLength: 128
        new_password:
          type: string
          minLength: 8
          maxLength: 128
      required:
      - new_password
      - password
    PasswordResetRequest:
      type: object
      properties:
        email:
          type: string
          minLength: 1
          maxLength: 254
      required:
      - email
    PatchedAccountChangesRequest:
      type: object
      properties:
        language:
          $ref: '#/components/schemas/LanguageEnum'
        time_zone:
          type: string
          description: An IANA name. An empty one means UTC.
          maxLength: 64
        invitations_from:
          allOf:
          - $ref: '#/components/schemas/InvitationsFromEnum'
          description: 'Who may invite you: `registered` is all but guests, `played_with`
            past opponents.'
    PatchedAppChangesRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        redirect_uris:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 500
          description: '`https`, `http` on loopback, or a scheme with a dot (`com.example.app:/done`).'
          maxItems: 10
          minItems: 1
    PatchedNotificationChangesRequest:
      type: object
      properties:
        email:
          $ref: '#/components/schemas/NoticeSwitchChangesRequest'
        webhooks:
          $ref: '#/components/schemas/NoticeSwitchChangesRequest'
        apps:
          $ref: '#/components/schemas/NoticeSwitchChangesRequest'
        push:
          $ref: '#/components/schemas/NoticeSwitchChangesRequest'
    Peak:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        terrain:
          type: string
        value:
          type: integer
          description: A stone here scores its size times this.
        reward:
          $ref: '#/components/schemas/Goods'
      required:
      - id
      - name
      - reward
      - terrain
      - value
    PeakOrder:
      type: object
      properties:
        forest:
          type: array
          items:
            type: string
        meadow:
          type: array
          items:
            type: string
        rock:
          type: array
          items:
            type: string
      required:
      - forest
      - meadow
      - rock
    PeakOrderRequest:
      type: object
      properties:
        forest:
          type: array
          items:
            type: string
            minLength: 1
        meadow:
          type: array
          items:
            type: string
            minLength: 1
        rock:
          type: array
          items:
            type: string
            minLength: 1
      required:
      - forest
      - meadow
      - rock
    PeakStack:
      type: object
      properties:
        terrain:
          type: string
        size:
          type: integer
        next_badge:
          type: integer
          description: Points for adding its next peak.
      required:
      - size
      - terrain
    Pending:
      type: object
      description: What the present turn has yet to settle.
      properties:
        then:
          type: string
          description: The step that follows what is pending.
        campfire_draws:
          type: integer
          description: Draws yet to start.
        drawn_count:
          type: integer
          description: Campfire cards that the active seat is looking at.
        picked_up:
          type: array
          items:
            type: string
          description: Goods already picked up on this arrival.
    PersonalTokenRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Needed, unless the request's token is a sign-in's.
          maxLength: 128
        name:
          type: string
          minLength: 1
          description: To tell it from your other tokens.
          maxLength: 60
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/ScopesEnum'
          maxItems: 10
          minItems: 1
      required:
      - name
      - scopes
    Plan:
      type: object
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Up to the end of the turn, or to an action that reveals.
        win_chance:
          type: number
          format: double
          description: Yours if you play it, from 0 to 1.
        reason:
          type: string
          description: A sentence on what it does, and what it is heading for.
        goal:
          type: string
          description: The id of the field that it is heading for.
      required:
      - actions
    PlanDraftRequest:
      type: object
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The game's version as you last saw it.
        turns:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 200
            maxItems: 200
            minItems: 0
          description: Your next turns. The last may be unfinished, and there may
            be none. They may hold 200 action ids in all.
          maxItems: 10
          minItems: 0
      required:
      - turns
      - version
    PlayExport:
      type: object
      properties:
        profile:
          $ref: '#/components/schemas/Profile'
        rivals:
          type: array
          items:
            $ref: '#/components/schemas/ExportedRivalry'
        vacation:
          $ref: '#/components/schemas/Vacation'
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
      required:
      - games
      - profile
      - vacation
    Point:
      type: object
      properties:
        id:
          type: string
          description: On the board, `X,Y`. On an edition's tile, a name.
        x:
          type: integer
          description: East is positive.
        y:
          type: integer
          description: South is positive.
      required:
      - id
      - x
      - y
    PracticeRecordRequest:
      type: object
      description: A game or its beginning. Other members of a downloaded record,
        such as `forfeits`, are ignored.
      properties:
        format:
          type: string
          minLength: 1
          description: '`fivepeaks-record/1`'
          maxLength: 64
        rules:
          type: integer
        edition:
          type: string
          minLength: 1
          description: One that this server knows.
          maxLength: 64
        edition_data:
          type: object
          additionalProperties: {}
          description: If given, it must match the server's.
        players:
          type: integer
          maximum: 5
          minimum: 2
        setup:
          $ref: '#/components/schemas/SetupRequest'
        actions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          description: Cut the list short to start from an earlier position.
          maxItems: 3000
      required:
      - actions
      - edition
      - format
      - players
      - setup
    Problem:
      type: object
      description: An error, after RFC 9457. Branch on `code`, and show `detail`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable. Each reply lists its codes; more may be added.
        detail:
          type: string
          description: The cause, for a person, in the request's language.
        field:
          type: string
          description: '`invalid_request`: the first wrong field.'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: '`invalid_request`: each wrong field.'
        current_version:
          type: integer
          description: '`stale_version`: the game''s.'
        action:
          type: string
          description: The action that was refused.
        action_index:
          type: integer
          description: Its place in `actions`, from 0.
        turn_index:
          type: integer
          description: 'In a plan: its turn''s place, from 0.'
      required:
      - code
      - detail
      - status
      - title
      - type
    Profile:
      type: object
      properties:
        username:
          type: string
        guest:
          type: boolean
        bot_account:
          type: boolean
          description: Someone's program. Its rating is on the ladder of bot accounts.
        rating:
          type: integer
          description: Absent before the first rated game.
        provisional:
          type: boolean
          description: The rating is not settled, and ranks below those that are.
        rating_note:
          type: string
          description: Why there is no rating, or why it is provisional.
        rated_games:
          type: integer
        rated_wins:
          type: integer
        on_vacation:
          type: boolean
      required:
      - guest
      - on_vacation
      - rated_games
      - rated_wins
      - username
    ProfilePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Prompt:
      type: object
      description: The decision that you must make. It always has at least one action.
      properties:
        kind:
          type: string
          description: '`play_card`, `arrival`, `trade`, `add_peak`, `free_peak`,
            `sell`, `retire`, `harvest`, `pack`, `buy`, `discard`, `keep` or `bury`.'
        text:
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
      required:
      - actions
      - kind
      - text
    PushKey:
      type: object
      properties:
        public_key:
          type: string
          description: 'In base64url: a browser''s `applicationServerKey`.'
      required:
      - public_key
    PushSubscription:
      type: object
      properties:
        id:
          type: string
          format: uuid
        endpoint:
          type: string
        current:
          type: boolean
          description: Whether this token, or this app's sign-in, made it.
        failing_since:
          type: string
          format: date-time
          description: The first failure since the last success.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - current
      - endpoint
      - id
    PushSubscriptionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PushSubscription'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    QueuedPlan:
      type: object
      description: Your latest plan in a game.
      properties:
        game:
          type: string
          format: uuid
        status:
          type: string
          description: '`waiting`, `done` or `cancelled`.'
        turns:
          type: array
          items:
            type: array
            items:
              type: string
          description: Those still to play.
        played:
          type: integer
          description: How many of its turns have been played.
        version:
          type: integer
          description: As you sent it.
        stop_on_peak:
          type: boolean
        stop_on_end:
          type: boolean
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        reason:
          type: string
          description: 'Why it was cancelled: `illegal_action`, `outcome_changed`,
            `peak_added`, `end_triggered`, `withdrawn`, `moved_by_hand`, `timed_out`,
            `access_ended`, `left_game`, `game_over`, `failed`. More may be added.'
        detail:
          type: string
          description: The reason, for a person.
        cancelled_turns:
          type: array
          items:
            type: array
            items:
              type: string
          description: Those that were not played, to start a new plan from.
        action:
          type: string
          description: The action that had become illegal, or would have gone otherwise.
        action_index:
          type: integer
          description: Its place in the first of `cancelled_turns`, from 0.
      required:
      - created_at
      - game
      - played
      - status
      - stop_on_end
      - stop_on_peak
      - turns
      - updated_at
      - version
    RatingChange:
      type: object
      properties:
        at:
          type: string
          format: date-time
        game:
          type: string
          format: uuid
          description: Only if the game is public.
        players:
          type: integer
        rank:
          type: integer
        total:
          type: integer
        rating_before:
          type: integer
        rating_after:
          type: integer
      required:
      - at
      - players
      - rank
      - rating_after
      - rating_before
      - total
    RatingChangePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    RegistrationRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: 2 to 40 Latin letters (accented ones too), digits, `_`, `-`
            and `.`, starting with a letter or a digit. Unique whatever the case,
            and unlike any other to the eye.
          maxLength: 160
        password:
          type: string
          minLength: 8
          maxLength: 128
      required:
      - password
      - username
    RemoveEntrantRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - username
    Report:
      type: object
      properties:
        id:
          type: integer
        status:
          type: string
          description: '`open`, `upheld` or `dismissed`.'
        about:
          type: string
          description: '`person`, `name`, `message` or `title`.'
        username:
          type: string
          description: As it was.
        reason:
          type: string
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        message:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        at:
          type: string
          format: date-time
      required:
      - about
      - at
      - id
      - reason
      - status
      - username
    Scenario:
      type: object
      properties:
        id:
          type: string
        description:
          type: string
        players:
          type: integer
        prompt:
          type: string
          description: The `kind` of the prompt that awaits you. Absent if the game
            is over.
      required:
      - description
      - id
      - players
    ScenarioList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scenario'
      required:
      - results
    ScopesEnum:
      enum:
      - read
      - play
      - account
      type: string
    Score:
      type: object
      properties:
        badges:
          type: integer
        panoramas:
          type: integer
        stones:
          type: integer
        campfires:
          type: integer
        total:
          type: integer
      required:
      - badges
      - campfires
      - panoramas
      - stones
      - total
    ScoreItem:
      type: object
      properties:
        part:
          type: string
          description: '`badges`, `panoramas`, `stones` or `campfires`.'
        points:
          type: integer
        count:
          type: integer
          description: How many badges of one value, or how many of `good`.
        subject:
          type: string
          description: The panorama or the campfire card.
        level:
          type: integer
          description: The panorama's.
        good:
          type: string
          description: What the campfire card counts.
        stone:
          type: integer
          description: The stone's size.
        target:
          type: string
          description: The id of the stone's field.
        target_name:
          type: string
        peak_name:
          type: string
        text:
          type: string
      required:
      - part
      - points
      - text
    ScoreSheet:
      type: object
      properties:
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatScore'
        ended:
          type: string
          description: Once the game is finished, as in its `result`.
        reason:
          type: string
          description: Why it ended, and who left it, in words.
      required:
      - seats
      - version
    Seat:
      type: object
      description: A seat's occupant and, from the start of the game, what it holds.
      properties:
        seat:
          type: integer
        kind:
          type: string
          description: '`user`, `bot` or `open`.'
        name:
          type: string
          description: For display.
        username:
          type: string
          description: Absent for a deleted account.
        bot_account:
          type: boolean
          description: True if someone's program plays this seat. `name` says so too.
        level:
          type: string
          description: A bot's level.
        missed_turns:
          type: integer
          description: 'While they play on: how many turns in a row, if any.'
        next_miss_forfeits:
          type: boolean
          description: 'With `missed_turns`: worth a warning.'
        status:
          type: string
          description: '`open`, `invited`, `joined`, `resigned` or `forfeited`.'
        rating_before:
          type: integer
        rating_after:
          type: integer
        score:
          $ref: '#/components/schemas/Score'
        position:
          type: string
          description: The pawn's field.
        endorphins:
          type: integer
        backpack:
          $ref: '#/components/schemas/Goods'
        hand_size:
          type: integer
        hand:
          type: array
          items:
            type: string
          description: Only your own, or with `hands=all` everyone's once the game
            is finished.
        played:
          type: array
          items:
            type: string
        bought:
          type: array
          items:
            type: string
          description: Every card ever bought.
        retired:
          type: array
          items:
            type: string
        stones:
          type: array
          items:
            type: integer
          description: The sizes yet to be placed.
        badges:
          type: array
          items:
            type: integer
          description: Their points.
        panoramas:
          type: array
          items:
            type: string
        campfires:
          type: array
          items:
            type: string
      required:
      - kind
      - name
      - seat
      - status
    SeatChangeRequest:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          description: '`open`, `bot` or `user`.'
          maxLength: 32
        level:
          type: string
          minLength: 1
          description: 'For a bot: an id from `GET /bots`. By default `easy`.'
          maxLength: 32
        username:
          type: string
          minLength: 1
          description: 'For a user: whom to invite.'
          maxLength: 100
      required:
      - kind
    SeatKind:
      enum:
      - me
      - bot
      - user
      - open
      type: string
    SeatScore:
      type: object
      properties:
        seat:
          type: integer
        total:
          type: integer
        rank:
          type: integer
          description: Once the game is finished.
        items:
          type: array
          items:
            $ref: '#/components/schemas/ScoreItem'
          description: Their points add up to `total`.
      required:
      - items
      - seat
      - total
    SeenRequest:
      type: object
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The last version that you have shown.
      required:
      - version
    Setup:
      type: object
      description: The stacks as they were dealt, from the top.
      properties:
        terrain:
          type: array
          items:
            type: string
        peaks:
          $ref: '#/components/schemas/PeakOrder'
        hiking:
          type: array
          items:
            type: string
          description: The market first.
        campfire:
          type: array
          items:
            type: string
        panoramas:
          type: array
          items:
            type: array
            items:
              type: string
      required:
      - campfire
      - hiking
      - panoramas
      - peaks
      - terrain
    SetupRequest:
      type: object
      description: The stacks as they were dealt, from the top.
      properties:
        terrain:
          type: array
          items:
            type: string
            minLength: 1
        peaks:
          $ref: '#/components/schemas/PeakOrderRequest'
        hiking:
          type: array
          items:
            type: string
            minLength: 1
          description: The market first.
        campfire:
          type: array
          items:
            type: string
            minLength: 1
        panoramas:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
      required:
      - campfire
      - hiking
      - panoramas
      - peaks
      - terrain
    SignIn:
      type: object
      properties:
        token:
          type: string
          description: Has every scope, and lasts a year from its last use.
        user:
          $ref: '#/components/schemas/Account'
      required:
      - token
      - user
    Site:
      type: object
      description: A place for a peak that has none yet.
      properties:
        id:
          type: string
          description: On the board, `X,Y`. On an edition's tile, a name.
        x:
          type: integer
          description: East is positive.
        y:
          type: integer
          description: South is positive.
        name:
          type: string
          description: The field keeps it once a peak is added.
        tile:
          type: string
        terrain:
          type: string
      required:
      - id
      - name
      - terrain
      - tile
      - x
      - y
    Stacks:
      type: object
      description: How much is left face down.
      properties:
        hiking:
          type: integer
        campfire:
          type: integer
        terrain:
          type: integer
        next_terrain:
          type: string
          description: The terrain of the next tile.
        peaks:
          type: array
          items:
            $ref: '#/components/schemas/PeakStack'
      required:
      - campfire
      - hiking
      - peaks
      - terrain
    Stone:
      type: object
      properties:
        seat:
          type: integer
        size:
          type: integer
      required:
      - seat
      - size
    Tile:
      type: object
      description: A square of the tile grid. Its centre is at x = 4i, y = 4j, and
        it reaches 2 each way.
      properties:
        i:
          type: integer
        j:
          type: integer
        x:
          type: integer
        y:
          type: integer
        id:
          type: string
        name:
          type: string
          description: A letter, in the order of laying. The names of its places start
            with it.
        terrain:
          type: string
          description: '`forest`, `meadow` or `rock`.'
        covers:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Further cells that it fills.
      required:
      - i
      - id
      - j
      - name
      - terrain
      - x
      - y
    TileField:
      type: object
      properties:
        id:
          type: string
          description: On the board, `X,Y`. On an edition's tile, a name.
        x:
          type: integer
          description: East is positive.
        y:
          type: integer
          description: South is positive.
        kind:
          type: string
          description: '`parking`, `plain`, `gain`, `trade`, `peak_cost`, `triangle`
            or `peak`.'
        gain:
          $ref: '#/components/schemas/Goods'
        trades:
          type: array
          items:
            $ref: '#/components/schemas/Trade'
        peak_cost:
          $ref: '#/components/schemas/Goods'
        bicycle:
          type: boolean
      required:
      - id
      - kind
      - x
      - y
    TokenInfo:
      type: object
      properties:
        id:
          type: integer
        kind:
          type: string
          description: '`sign_in` or `personal`. More may be added.'
        name:
          type: string
          description: A personal token's.
        scopes:
          type: array
          items:
            type: string
          description: Of `read`, `play` and `account`.
        current:
          type: boolean
          description: Whether this request was made with it.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: Exact to a day. Being made counts as a use.
        expires_at:
          type: string
          format: date-time
          description: Moves on with use.
      required:
      - created_at
      - current
      - expires_at
      - id
      - kind
      - last_used_at
      - scopes
    TokenInfoPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: 'As the organiser wrote it: plain text, never markup.'
        status:
          type: string
          description: '`waiting`, `active`, `finished` or `cancelled`.'
        reason:
          type: string
          description: 'Why it was cancelled or finished early: `organiser`, `moderator`,
            `organiser_gone`, `expired` or `too_few_entrants`.'
        reason_text:
          type: string
          description: The same as a sentence.
        format:
          type: string
          description: '`swiss` or `league`.'
        table_size:
          type: integer
        rounds:
          type: integer
          description: Absent before the start, if the field is to decide it.
        round:
          type: integer
          description: 0 before the start. In a league, `rounds` as soon as all its
            games have begun.
        dealing:
          type: boolean
          description: Games are being set up. Their tables appear when all have begun.
        turn_seconds:
          type: integer
        edition:
          type: string
        visibility:
          type: string
          description: '`public` or `private`.'
        rated:
          type: boolean
        allow_vacation:
          type: boolean
        allow_bot_accounts:
          type: boolean
        registered_only:
          type: boolean
        entrants:
          type: integer
          description: How many are in the standings.
        max_entrants:
          type: integer
        organiser:
          type: string
          description: A username. Absent if the account has been deleted.
        organiser_bot_account:
          type: boolean
          description: Present if the organiser is a program.
        you_organise:
          type: boolean
        your_status:
          type: string
          description: 'If you have ever entered: as `status` in the standings.'
        url:
          type: string
          description: Opens the tournament in the web client.
        created_at:
          type: string
          format: date-time
        starts_at:
          type: string
          format: date-time
          description: When it is to start by itself.
        started_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
        standings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
          description: The whole field, the best first. Before the start, who has
            entered.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
          description: By round and number. With `byes`, the latest 1000.
        byes:
          type: array
          items:
            $ref: '#/components/schemas/TournamentBye'
        has_more_tables:
          type: boolean
          description: Earlier ones were left out. `GET /tournaments/{id}/tables`
            has them all.
        scoring_text:
          type: string
          description: How points are won and ties are parted, in a few words.
        invite:
          $ref: '#/components/schemas/TournamentInvite'
      required:
      - allow_bot_accounts
      - allow_vacation
      - byes
      - created_at
      - dealing
      - edition
      - entrants
      - format
      - has_more_tables
      - id
      - max_entrants
      - name
      - rated
      - registered_only
      - round
      - scoring_text
      - standings
      - status
      - table_size
      - tables
      - turn_seconds
      - url
      - visibility
      - you_organise
    TournamentBye:
      type: object
      properties:
        round:
          type: integer
        username:
          type: string
          description: Empty if the account has been deleted.
        points:
          type: number
          format: double
      required:
      - points
      - round
      - username
    TournamentInvite:
      type: object
      description: Shown to the organiser. Whoever has it may see the tournament,
        and enter it before the start.
      properties:
        code:
          type: string
        url:
          type: string
          description: Opens the tournament in the web client.
      required:
      - code
      - url
    TournamentStanding:
      type: object
      properties:
        rank:
          type: integer
          description: By `points`, `opposition`, `wins` and `score`. Equals share
            it. The removed come last.
        username:
          type: string
          description: Empty if the account has been deleted.
        bot_account:
          type: boolean
          description: Present if a program plays for it.
        status:
          type: string
          description: '`entered`, `left`, `no_show` or `removed`.'
        points:
          type: number
          format: double
          description: From 0 to 12 a game, by the share of rivals beaten.
        opposition:
          type: number
          format: double
          description: The mean `points` of each game's rivals, added up.
        wins:
          type: integer
          description: First places, shared ones too.
        score:
          type: integer
          description: The games' own scores, added up.
        games:
          type: integer
          description: Games counted so far.
        byes:
          type: integer
        forfeits:
          type: integer
          description: Games resigned or forfeited.
      required:
      - byes
      - forfeits
      - games
      - opposition
      - points
      - rank
      - score
      - status
      - username
      - wins
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: 'As the organiser wrote it: plain text, never markup.'
        status:
          type: string
          description: '`waiting`, `active`, `finished` or `cancelled`.'
        reason:
          type: string
          description: 'Why it was cancelled or finished early: `organiser`, `moderator`,
            `organiser_gone`, `expired` or `too_few_entrants`.'
        reason_text:
          type: string
          description: The same as a sentence.
        format:
          type: string
          description: '`swiss` or `league`.'
        table_size:
          type: integer
        rounds:
          type: integer
          description: Absent before the start, if the field is to decide it.
        round:
          type: integer
          description: 0 before the start. In a league, `rounds` as soon as all its
            games have begun.
        dealing:
          type: boolean
          description: Games are being set up. Their tables appear when all have begun.
        turn_seconds:
          type: integer
        edition:
          type: string
        visibility:
          type: string
          description: '`public` or `private`.'
        rated:
          type: boolean
        allow_vacation:
          type: boolean
        allow_bot_accounts:
          type: boolean
        registered_only:
          type: boolean
        entrants:
          type: integer
          description: How many are in the standings.
        max_entrants:
          type: integer
        organiser:
          type: string
          description: A username. Absent if the account has been deleted.
        organiser_bot_account:
          type: boolean
          description: Present if the organiser is a program.
        you_organise:
          type: boolean
        your_status:
          type: string
          description: 'If you have ever entered: as `status` in the standings.'
        url:
          type: string
          description: Opens the tournament in the web client.
        created_at:
          type: string
          format: date-time
        starts_at:
          type: string
          format: date-time
          description: When it is to start by itself.
        started_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
      required:
      - allow_bot_accounts
      - allow_vacation
      - created_at
      - dealing
      - edition
      - entrants
      - format
      - id
      - max_entrants
      - name
      - rated
      - registered_only
      - round
      - status
      - table_size
      - turn_seconds
      - url
      - visibility
      - you_organise
    TournamentSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    TournamentTable:
      type: object
      properties:
        round:
          type: integer
        game:
          type: string
          format: uuid
        status:
          type: string
          description: '`active`, `finished` or `voided`.'
        usernames:
          type: array
          items:
            type: string
          description: By seat. Empty if the account has been deleted.
        bot_accounts:
          type: array
          items:
            type: string
          description: Those of them that are programs.
        points:
          type: array
          items:
            type: number
            format: double
          description: By seat, once the game has counted.
        number:
          type: integer
          description: Within its round. In a Swiss, the leaders are at table 1.
      required:
      - game
      - number
      - round
      - status
      - usernames
    TournamentTablePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    Trade:
      type: object
      properties:
        pay:
          $ref: '#/components/schemas/Goods'
        gain:
          $ref: '#/components/schemas/Goods'
      required:
      - gain
      - pay
    Trail:
      type: object
      description: A path between two fields, by their ids. It goes both ways.
      properties:
        a:
          type: string
        b:
          type: string
      required:
      - a
      - b
    Unavailable:
      type: object
      description: Something that you can't use now.
      properties:
        kind:
          type: string
          description: '`play` for a whole card in your hand, or else the kind of
            the action that is closed.'
        card:
          type: string
          description: The card that would be played.
        subject:
          type: string
          description: The market card, the panorama, your field's id, the good to
            harvest, or `tile`.
        trade:
          type: integer
          description: An index into the field's `trades`.
        reason:
          type: string
        missing:
          $ref: '#/components/schemas/Goods'
      required:
      - kind
      - reason
    Vacation:
      type: object
      properties:
        away:
          type: boolean
        until:
          type: string
          format: date-time
          description: When the allowance runs out.
        remaining_seconds:
          type: integer
        allowance_seconds:
          type: integer
        running_on:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: 'Your games whose clocks no vacation pauses: at most 100, the
            shortest clock first. It needs `read`.'
        running_on_count:
          type: integer
          description: How many such games there are.
      required:
      - allowance_seconds
      - away
      - remaining_seconds
    Visibility:
      enum:
      - private
      - public
      type: string
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        enabled:
          type: boolean
          description: False after a 410 reply or 5 days of failures. A test that
            succeeds turns it on again.
        failing_since:
          type: string
          format: date-time
          description: The first failure since the last success.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - enabled
      - id
      - url
    WebhookDelivery:
      type: object
      properties:
        id:
          type: string
          description: The `webhook-id` header.
        kind:
          type: string
          description: The payload's `type`.
        status:
          type: string
          description: '`pending`, `delivered`, `dropped` or `failed`.'
        attempts:
          type: integer
        outcome:
          type: string
          description: 'Of the last attempt: `accepted`, `error_reply`, `redirect`,
            `gone`, `timeout`, `unknown_host`, `private_address`, `connection_failed`,
            `tls_failed`, `invalid_reply`, `outdated`, `not_wanted`, `disabled`, `expired`,
            `interrupted` or `server_error`. More may be added.'
        reply_status:
          type: integer
          description: The HTTP status that it got.
        created_at:
          type: string
          format: date-time
        last_attempt_at:
          type: string
          format: date-time
        next_attempt_at:
          type: string
          format: date-time
      required:
      - attempts
      - created_at
      - id
      - kind
      - status
    WebhookDeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookDelivery'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type: string
          description: The next page's URL, if there is one.
      required:
      - results
    WebhookTargetRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: A public https URL. Redirects are not followed.
          maxLength: 2000
      required:
      - url
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A token from `POST /api/v1/guests` or `/tokens`.
    oauth:
      type: oauth2
      description: For third-party apps. PKCE (S256) is required.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          refreshUrl: /oauth/token
          scopes:
            read: See your games and profile
            play: Create, join and play games
            account: Manage your account
tags:
- name: signing-in
- name: games
- name: events
- name: lobby
- name: bots
- name: sandbox
