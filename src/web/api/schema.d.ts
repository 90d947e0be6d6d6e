// Generated from the routes by `npm run api-types`.

export interface paths {
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers 200 while the database answers */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            status: "ok";
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in for a bearer token that lasts 30 days
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        password: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            token: string;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke the token that this request carries
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the signed-in user and their permissions
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Me"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/registrations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register an organization and its first manager, and submit it for review
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        account: {
                            name: string;
                            /** Format: email */
                            email: string;
                            password: string;
                        };
                        company: {
                            name: string;
                            legalTitle?: string | null;
                            /** @description ISO 3166-1 alpha-2 */
                            country: string;
                            /** @description In Türkiye, one of the 81 provinces */
                            city: string;
                            website?: string | null;
                            /** @enum {string} */
                            organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
                            /** @enum {string} */
                            companyType: "PERSONAL" | "PRIVATE_COMPANY" | "LIMITED_OR_JOINT_STOCK_COMPANY";
                            licenses?: {
                                /** @enum {string} */
                                type: "TURSAB" | "TOURIST_GUIDE" | "TRANSFER_A1" | "TRANSFER_A2" | "TRANSFER_B1" | "TRANSFER_B2" | "TRANSFER_B3" | "TRANSFER_D1" | "TRANSFER_D2" | "TRANSFER_D3" | "TRANSFER_D4" | "TRANSFER_F1" | "TRANSFER_F2";
                                number: string;
                                issueAuthority: string;
                                /** Format: date */
                                issueDate: string;
                                /** @description Null if it does not expire */
                                expirationDate?: string | null;
                            }[];
                            taxOffice: string;
                            taxNumber: string;
                        };
                        /** @description The executive responsible manager */
                        manager: {
                            firstName: string;
                            lastName: string;
                            /** @description A job title */
                            role: string;
                            /** Format: email */
                            email: string;
                            phone: {
                                /** @default +90 */
                                dialCode?: string;
                                number: string;
                            };
                        };
                        /** @description The person registering; null if that is the manager */
                        personal?: {
                            firstName: string;
                            lastName: string;
                            /** @description A job title */
                            role: string;
                            /** Format: email */
                            email: string;
                            phone: {
                                /** @default +90 */
                                dialCode?: string;
                                number: string;
                            };
                        } | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            organizationId: string;
                            /** Format: date-time */
                            reviewDueAt: string;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List organizations; a client gets its own
         * @description Needs the permission to read Organization.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "name" | "-name" | "city" | "-city" | "status" | "-status" | "createdAt" | "-createdAt" | "reviewDueAt" | "-reviewDueAt";
                    status?: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
                    organizationType?: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
                    overdue?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["OrganizationItem"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an organization
         * @description Needs the permission to read Organization.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        /**
         * Edit an organization
         * @description Needs the permission to update Organization.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        legalTitle?: string | null;
                        /** @description ISO 3166-1 alpha-2 */
                        country: string;
                        /** @description In Türkiye, one of the 81 provinces */
                        city: string;
                        website?: string | null;
                        /** @enum {string} */
                        organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
                        /** @enum {string} */
                        companyType: "PERSONAL" | "PRIVATE_COMPANY" | "LIMITED_OR_JOINT_STOCK_COMPANY";
                        licenses?: {
                            /** @enum {string} */
                            type: "TURSAB" | "TOURIST_GUIDE" | "TRANSFER_A1" | "TRANSFER_A2" | "TRANSFER_B1" | "TRANSFER_B2" | "TRANSFER_B3" | "TRANSFER_D1" | "TRANSFER_D2" | "TRANSFER_D3" | "TRANSFER_D4" | "TRANSFER_F1" | "TRANSFER_F2";
                            number: string;
                            issueAuthority: string;
                            /** Format: date */
                            issueDate: string;
                            /** @description Null if it does not expire */
                            expirationDate?: string | null;
                        }[];
                        taxOffice: string;
                        taxNumber: string;
                        manager: {
                            firstName: string;
                            lastName: string;
                            role: string;
                            /** Format: email */
                            email: string;
                            phone: {
                                /** @default +90 */
                                dialCode?: string;
                                number: string;
                            };
                        };
                        registrant: {
                            firstName: string;
                            lastName: string;
                            role: string;
                            /** Format: email */
                            email: string;
                            phone: {
                                /** @default +90 */
                                dialCode?: string;
                                number: string;
                            };
                        };
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from DRAFT or REJECTED to PENDING_APPROVAL
         * @description Needs the permission to submit Organization.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PENDING_APPROVAL to APPROVED
         * @description Needs the permission to approve Organization.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PENDING_APPROVAL to REJECTED
         * @description Needs the permission to reject Organization.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from APPROVED to BANNED
         * @description Needs the permission to ban Organization.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/lift": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from BANNED to APPROVED
         * @description Needs the permission to lift Organization.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Organization"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what, newest first
         * @description Needs the permission to read Organization.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["HistoryEntry"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List every country, named in the language of Accept-Language
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                code: string;
                                name: string;
                            }[];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/countries/{code}/regions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a country’s provinces or regions
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                name: string;
                            }[];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/destinations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List destinations; a client gets the published ones
         * @description Needs the permission to read Destination.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "name" | "-name" | "code" | "-code";
                    type?: "NONE" | "PROVINCE" | "REGION" | "STATE" | "COUNTRY" | "CITY";
                    status?: "DRAFT" | "PENDING_APPROVAL" | "PUBLISHED";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Destination"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/destinations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a destination
         * @description Needs the permission to read Destination.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Destination"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/product-categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List product categories
         * @description Needs the permission to read Category.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "name" | "-name" | "ordinal" | "-ordinal";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Category"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/product-categories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a product category
         * @description Needs the permission to read Category.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Category"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List products
         * @description Needs the permission to read Product.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "name" | "-name" | "code" | "-code" | "status" | "-status" | "updatedAt" | "-updatedAt";
                    status?: "DRAFT" | "PUBLISHED" | "ARCHIVED";
                    organizationId?: string;
                    categoryId?: string;
                    destinationId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Product"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Create a product as a draft
         * @description Needs the permission to create Product.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        code: string;
                        /**
                         * @default EN
                         * @enum {string}
                         */
                        contentLanguage?: "TR" | "EN" | "RU" | "DE" | "PL";
                        /**
                         * @default RESERVATION
                         * @enum {string}
                         */
                        orderType?: "RESERVATION" | "PURCHASE";
                        /** @default false */
                        multiplePackages?: boolean;
                        /** @default null */
                        categoryId?: string | null;
                        /** @default null */
                        destinationId?: string | null;
                        /** @description An admin must give it; a client need not */
                        organizationId?: string | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a product’s basic record
         * @description Needs the permission to read Product.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        /**
         * Edit a product’s basic record
         * @description Needs the permission to update Product.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        code: string;
                        /**
                         * @default EN
                         * @enum {string}
                         */
                        contentLanguage?: "TR" | "EN" | "RU" | "DE" | "PL";
                        /**
                         * @default RESERVATION
                         * @enum {string}
                         */
                        orderType?: "RESERVATION" | "PURCHASE";
                        /** @default false */
                        multiplePackages?: boolean;
                        /** @default null */
                        categoryId?: string | null;
                        /** @default null */
                        destinationId?: string | null;
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a product that is not published and has no reservations
         * @description Needs the permission to delete Product.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/readiness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what a product needs before it can be published
         * @description Needs the permission to read Product.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description What publishing still needs */
                            missing: components["schemas"]["Finding"][];
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from DRAFT to PUBLISHED
         * @description Needs the permission to publish Product.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/unpublish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PUBLISHED to DRAFT
         * @description Needs the permission to unpublish Product.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PUBLISHED to ARCHIVED
         * @description Needs the permission to archive Product.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from ARCHIVED to DRAFT
         * @description Needs the permission to restore Product.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Product"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what, newest first
         * @description Needs the permission to read Product.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["HistoryEntry"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/guest-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a product’s guest types
         * @description Needs the permission to read GuestType.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["GuestType"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a guest type to a product
         * @description Needs the permission to create GuestType.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                        minAge: number;
                        /**
                         * @description Inclusive; null for no upper bound
                         * @default null
                         */
                        maxAge?: number | null;
                        /**
                         * @default PER_PERSON
                         * @enum {string}
                         */
                        strategy?: "PER_PERSON" | "FREE";
                        /** @default true */
                        takesSeat?: boolean;
                        /** @default false */
                        needsAdult?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["GuestType"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guest-types/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit a guest type
         * @description Needs the permission to update GuestType.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                        minAge: number;
                        /**
                         * @description Inclusive; null for no upper bound
                         * @default null
                         */
                        maxAge?: number | null;
                        /**
                         * @default PER_PERSON
                         * @enum {string}
                         */
                        strategy?: "PER_PERSON" | "FREE";
                        /** @default true */
                        takesSeat?: boolean;
                        /** @default false */
                        needsAdult?: boolean;
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["GuestType"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a guest type that has no rates and no coming reservations
         * @description Needs the permission to delete GuestType.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/packages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a product’s packages
         * @description Needs the permission to read Package.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Package"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a package to a product, as a draft
         * @description Needs the permission to create Package.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        code: string;
                        /**
                         * @default PRIMARY
                         * @enum {string}
                         */
                        type?: "PRIMARY";
                        /** @default 0 */
                        ordinal?: number;
                        /** @default null */
                        durationMinutes?: number | null;
                        /**
                         * @description Shares seats with the others so flagged
                         * @default false
                         */
                        sharedQuota?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit a package
         * @description Needs the permission to update Package.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        code: string;
                        /**
                         * @default PRIMARY
                         * @enum {string}
                         */
                        type?: "PRIMARY";
                        /** @default 0 */
                        ordinal?: number;
                        /** @default null */
                        durationMinutes?: number | null;
                        /**
                         * @description Shares seats with the others so flagged
                         * @default false
                         */
                        sharedQuota?: boolean;
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a package that no contract or reservation uses
         * @description Needs the permission to delete Package.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from DRAFT to PUBLISHED
         * @description Needs the permission to publish Package.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}/unpublish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PUBLISHED to DRAFT
         * @description Needs the permission to unpublish Package.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PUBLISHED to ARCHIVED
         * @description Needs the permission to archive Package.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from ARCHIVED to DRAFT
         * @description Needs the permission to restore Package.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Package"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/price-contracts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a product’s price contracts
         * @description Needs the permission to read PriceContract.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["PriceContract"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a price contract to a product
         * @description Needs the permission to create PriceContract.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: date */
                        startDate: string;
                        /**
                         * Format: date
                         * @description Inclusive
                         */
                        endDate: string;
                        /**
                         * @description The higher one wins
                         * @default 0
                         */
                        priority?: number;
                        /** @enum {string} */
                        currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
                        /** @description In basis points: 2000 is 20% */
                        taxRate: number;
                        /**
                         * @description Null for every channel
                         * @default null
                         */
                        channel?: ("DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER") | null;
                        /**
                         * @description Per person, tax included
                         * @default []
                         */
                        rates?: {
                            /** Format: uuid */
                            packageId: string;
                            /** @enum {string} */
                            guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                            /** @description In minor units: 1250 is 12.50 */
                            amount: number;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PriceContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/price-contracts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a price contract
         * @description Needs the permission to read PriceContract.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PriceContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        /**
         * Edit a price contract; reservations already made keep their price
         * @description Needs the permission to update PriceContract.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: date */
                        startDate: string;
                        /**
                         * Format: date
                         * @description Inclusive
                         */
                        endDate: string;
                        /**
                         * @description The higher one wins
                         * @default 0
                         */
                        priority?: number;
                        /** @enum {string} */
                        currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
                        /** @description In basis points: 2000 is 20% */
                        taxRate: number;
                        /**
                         * @description Null for every channel
                         * @default null
                         */
                        channel?: ("DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER") | null;
                        /**
                         * @description Per person, tax included
                         * @default []
                         */
                        rates?: {
                            /** Format: uuid */
                            packageId: string;
                            /** @enum {string} */
                            guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                            /** @description In minor units: 1250 is 12.50 */
                            amount: number;
                        }[];
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PriceContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a price contract
         * @description Needs the permission to delete PriceContract.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/products/{id}/quota-contracts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a product’s quota contracts
         * @description Needs the permission to read QuotaContract.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["QuotaContract"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a quota contract to a product
         * @description Needs the permission to create QuotaContract.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: date */
                        startDate: string;
                        /**
                         * Format: date
                         * @description Inclusive
                         */
                        endDate: string;
                        /**
                         * @description The higher one wins
                         * @default 0
                         */
                        priority?: number;
                        packageIds: string[];
                        /**
                         * @description 1 is Monday, 7 is Sunday
                         * @default [
                         *       1,
                         *       2,
                         *       3,
                         *       4,
                         *       5,
                         *       6,
                         *       7
                         *     ]
                         */
                        weekdays?: number[];
                        startTimes: string[];
                        /**
                         * @default PER_PERSON
                         * @enum {string}
                         */
                        strategy?: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
                        /**
                         * @description Per departure
                         * @default null
                         */
                        capacity?: number | null;
                        /** @default 0 */
                        cutoffMinutes?: number;
                        /** @default [] */
                        closedDates?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["QuotaContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/quota-contracts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a quota contract
         * @description Needs the permission to read QuotaContract.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["QuotaContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        /**
         * Edit a quota contract; its coming departures change at once
         * @description Needs the permission to update QuotaContract.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: date */
                        startDate: string;
                        /**
                         * Format: date
                         * @description Inclusive
                         */
                        endDate: string;
                        /**
                         * @description The higher one wins
                         * @default 0
                         */
                        priority?: number;
                        packageIds: string[];
                        /**
                         * @description 1 is Monday, 7 is Sunday
                         * @default [
                         *       1,
                         *       2,
                         *       3,
                         *       4,
                         *       5,
                         *       6,
                         *       7
                         *     ]
                         */
                        weekdays?: number[];
                        startTimes: string[];
                        /**
                         * @default PER_PERSON
                         * @enum {string}
                         */
                        strategy?: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
                        /**
                         * @description Per departure
                         * @default null
                         */
                        capacity?: number | null;
                        /** @default 0 */
                        cutoffMinutes?: number;
                        /** @default [] */
                        closedDates?: string[];
                        /** @description The version that was read */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["QuotaContract"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a quota contract that no coming reservation depends on
         * @description Needs the permission to delete QuotaContract.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packages/{id}/departures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a package’s departures with their seats, for up to 366 days
         * @description Needs the permission to read Quote.
         */
        get: {
            parameters: {
                query: {
                    from: string;
                    to: string;
                    channel?: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Departure"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Price a party on a departure, or give every reason why it is not on sale
         * @description Needs the permission to read Quote.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        packageId: string;
                        /** Format: date */
                        date: string;
                        time: string;
                        guests: {
                            /** @enum {string} */
                            type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                        }[];
                        /**
                         * @default DESK
                         * @enum {string}
                         */
                        channel?: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["QuoteReply"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List marketplace products
         * @description Needs the permission to read Listing.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "name" | "-name" | "code" | "-code" | "organization" | "-organization" | "status" | "-status" | "submittedAt" | "-submittedAt";
                    status?: "PENDING_CONFIRMATION" | "READY_FOR_MARKETPLACE" | "CONFIRMED" | "REJECTED";
                    organizationId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Listing"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Submit a published product for the marketplace
         * @description Needs the permission to submit Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        productId: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a marketplace product
         * @description Needs the permission to read Listing.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from REJECTED to PENDING_CONFIRMATION
         * @description Needs the permission to submit Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PENDING_CONFIRMATION to READY_FOR_MARKETPLACE
         * @description Needs the permission to approve Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PENDING_CONFIRMATION to REJECTED
         * @description Needs the permission to reject Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}/show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from READY_FOR_MARKETPLACE to CONFIRMED
         * @description Needs the permission to show Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/listings/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from CONFIRMED to READY_FOR_MARKETPLACE
         * @description Needs the permission to remove Listing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Listing"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List reservations
         * @description Needs the permission to read Reservation.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "createdAt" | "-createdAt" | "startsAt" | "-startsAt" | "reference" | "-reference" | "name" | "-name" | "status" | "-status";
                    status?: "CREATED" | "PENDING_CONFIRMATION" | "CONFIRMED" | "REJECTED" | "CANCELLED";
                    productId?: string;
                    organizationId?: string;
                    /** @description The day of travel */
                    date?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["ReservationItem"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Take a reservation at the desk
         * @description Needs the permission to create Reservation.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description Repeating a request with the same key within 7 days does it once */
                    "idempotency-key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        packageId: string;
                        /** Format: date */
                        date: string;
                        time: string;
                        guests: {
                            /** @enum {string} */
                            type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                        }[];
                        contact: {
                            name: string;
                            email?: string | null;
                            phone?: {
                                /** @default +90 */
                                dialCode?: string;
                                number: string;
                            } | null;
                        };
                        note?: string | null;
                        /**
                         * @description Confirm at once, in place of a 15-minute hold
                         * @default false
                         */
                        confirm?: boolean;
                        /** @description The price that was quoted. If it has changed since, nothing is booked. */
                        expectedPrice?: {
                            total: number;
                            /** @enum {string} */
                            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a reservation, with the quote that it was made at
         * @description Needs the permission to read Reservation.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from CREATED or PENDING_CONFIRMATION to CONFIRMED
         * @description Needs the permission to confirm Reservation.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}/request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from CREATED to PENDING_CONFIRMATION
         * @description Needs the permission to request Reservation.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from PENDING_CONFIRMATION to REJECTED
         * @description Needs the permission to reject Reservation.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the status from CREATED or PENDING_CONFIRMATION or CONFIRMED to CANCELLED
         * @description Needs the permission to cancel Reservation.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                        /** @description If given, the action is refused once the record changes */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reservation"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reservations/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what, newest first
         * @description Needs the permission to read Reservation.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["HistoryEntry"][];
                            total: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/launch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count the work that waits for an admin, and list the set-up steps
         * @description Needs the permission to read Launch.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Launch"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/home": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a client’s organization status, set-up steps and today’s departures
         * @description Needs the permission to read AclDemo.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Home"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the user’s notifications of the last 90 days, newest first
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Notification"][];
                            total: number;
                            unread: number;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notifications/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark notifications as read
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Left out, it means all */
                        ids?: number[];
                    };
                };
            };
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/outbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the e-mails that Kervan has queued
         * @description Needs the permission to read Outbox.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    pageSize?: number;
                    q?: string;
                    sort?: "createdAt" | "-createdAt" | "recipient" | "-recipient" | "status" | "-status";
                    status?: "QUEUED" | "SENT" | "FAILED" | "NOT_SENT";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["OutboxMessage"][];
                            total: number;
                            mailConfigured: boolean;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/outbox/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one e-mail
         * @description Needs the permission to read Outbox.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OutboxMessage"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/outbox/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Queue an e-mail that was not sent again
         * @description Needs the permission to update Outbox.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OutboxMessage"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/diagnostics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the database, the jobs, the data folder and the providers
         * @description Needs the permission to read Diagnostics.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Diagnostics"];
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/diagnostics/providers/mail/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a trial e-mail to the signed-in admin
         * @description Needs the permission to update Diagnostics.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            ok: boolean;
                            error: string | null;
                        };
                    };
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/diagnostics/jobs/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a failed job once more
         * @description Needs the permission to update Diagnostics.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description A refusal or a failure */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/problem+json": components["schemas"]["Problem"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        MeInput: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string;
            emailConfirmed: boolean;
            /** @enum {string} */
            role: "admin" | "client";
            staffRole: ("MANAGER" | "OPERATIONS" | "SALES" | "FINANCE" | "GUIDE") | null;
            organization: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @enum {string} */
                status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            } | null;
            /** @description For drawing the interface; the server decides */
            rules: {
                action: ("manage" | "read" | "create" | "update" | "delete" | "submit" | "approve" | "reject" | "ban" | "lift" | "publish" | "unpublish" | "archive" | "restore" | "show" | "remove" | "request" | "confirm" | "cancel")[];
                subject: ("all" | "AclDemo" | "Admin" | "Category" | "Destination" | "Diagnostics" | "GuestType" | "Launch" | "Listing" | "Organization" | "Outbox" | "Package" | "PriceContract" | "Product" | "QuotaContract" | "Quote" | "Reservation")[];
                conditions?: {
                    [key: string]: string;
                };
                fields?: string[];
                inverted?: boolean;
            }[];
        };
        NamedInput: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        FindingInput: {
            code: string;
            /** @description In the language of Accept-Language */
            message: string;
            params: {
                [key: string]: string | number;
            };
            /** @description The input at fault, such as `licenses.0.number` */
            path?: string;
            /** @description The portal page on which this can be mended */
            fix?: string;
        };
        /** @description RFC 9457 problem details */
        ProblemInput: {
            type: string;
            title: string;
            status: number;
            /** @description Stable: programs may rely on it */
            code: string;
            /** @description In the language of Accept-Language */
            detail: string;
            params: {
                [key: string]: string | number;
            };
            errors: components["schemas"]["FindingInput"][];
        };
        HistoryEntryInput: {
            id: number;
            at: unknown;
            /** @description Null where Kervan itself acted */
            actorName: string | null;
            /** @enum {string} */
            subject: "all" | "AclDemo" | "Admin" | "Category" | "Destination" | "Diagnostics" | "GuestType" | "Launch" | "Listing" | "Organization" | "Outbox" | "Package" | "PriceContract" | "Product" | "QuotaContract" | "Quote" | "Reservation";
            subjectName: string;
            /** @description `create`, `update`, `delete`, or a status action */
            action: string;
            reason: string | null;
            changes: {
                field: string;
                before?: unknown;
                after?: unknown;
                /** @description Personal or secret: the values are not kept */
                hidden?: boolean;
            }[];
        };
        CategoryInput: {
            /** Format: uuid */
            id: string;
            code: string;
            /** @description In the language of Accept-Language */
            name: string;
        };
        DestinationInput: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            type: "NONE" | "PROVINCE" | "REGION" | "STATE" | "COUNTRY" | "CITY";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "PUBLISHED";
            timeZone: string;
            parent: components["schemas"]["NamedInput"] | null;
        };
        DiagnosticsInput: {
            database: {
                /** @enum {string} */
                engine: "pglite" | "postgres";
                version: string;
                latencyMs: number;
                migrations: number;
            };
            jobs: {
                queues: {
                    name: string;
                    waiting: number;
                    active: number;
                    failed: number;
                }[];
                failures: {
                    /** Format: uuid */
                    id: string;
                    queue: string;
                    failedAt: unknown | null;
                    error: string;
                }[];
            };
            storage: {
                writable: boolean;
                freeBytes: number | null;
                error: string | null;
            };
            providers: {
                /** @enum {string} */
                kind: "mail";
                configured: boolean;
                description: string | null;
            }[];
        };
        LaunchInput: {
            waiting: {
                organizationsToReview: number;
                reviewsOverdue: number;
                listingsToReview: number;
                listingsToShow: number;
                reservationRequests: number;
                mailFailed: number;
                jobsFailed: number;
            };
            setup: {
                /** @enum {string} */
                step: "mail" | "database" | "firstOrganization";
                done: boolean;
            }[];
        };
        HomeInput: {
            organization: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @enum {string} */
                status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
                reviewDueAt: unknown | null;
                statusReason: string | null;
            } | null;
            setup: {
                /** @enum {string} */
                step: "confirmEmail" | "approval" | "product" | "publish" | "listing" | "reservation";
                done: boolean;
                /** @description Null if this user cannot take the step */
                link: string | null;
            }[];
            departures: {
                /** Format: uuid */
                productId: string;
                productName: string;
                /** Format: date */
                date: string;
                time: string;
                reservations: number;
                guests: number;
            }[];
        };
        OutboxMessageInput: {
            /** Format: uuid */
            id: string;
            kind: string;
            recipient: string;
            subject: string;
            /** @description Plain text */
            body: string;
            /** @enum {string} */
            status: "QUEUED" | "SENT" | "FAILED" | "NOT_SENT";
            attempts: number;
            /** @description Why the last attempt failed */
            error: string | null;
            canRetry: boolean;
            createdAt: unknown;
            sentAt: unknown | null;
        };
        ListingInput: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            productId: string;
            /** @description The product’s */
            name: string;
            productCode: string;
            /** @enum {string} */
            productStatus: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            organization: components["schemas"]["NamedInput"];
            /** @description The reason given with the last action */
            note: string | null;
            submittedAt: unknown;
            /** @enum {string} */
            status: "PENDING_CONFIRMATION" | "READY_FOR_MARKETPLACE" | "CONFIRMED" | "REJECTED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "show" | "remove";
                needsReason: boolean;
            }[];
        };
        NotificationInput: {
            id: number;
            kind: string;
            text: string;
            /** @description A portal page */
            link: string;
            createdAt: unknown;
            read: boolean;
        };
        OrganizationItemInput: {
            /** Format: uuid */
            id: string;
            name: string;
            country: string;
            city: string;
            /** @enum {string} */
            organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "ban" | "lift";
                needsReason: boolean;
            }[];
            /** @description The registration date */
            createdAt: unknown;
            /** @description Set while a review is pending */
            reviewDueAt: unknown | null;
            overdue: boolean;
        };
        OrganizationInput: {
            /** Format: uuid */
            id: string;
            name: string;
            country: string;
            city: string;
            /** @enum {string} */
            organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "ban" | "lift";
                needsReason: boolean;
            }[];
            /** @description The registration date */
            createdAt: unknown;
            /** @description Set while a review is pending */
            reviewDueAt: unknown | null;
            overdue: boolean;
            legalTitle: string | null;
            website: string | null;
            /** @enum {string} */
            companyType: "PERSONAL" | "PRIVATE_COMPANY" | "LIMITED_OR_JOINT_STOCK_COMPANY";
            taxOffice: string;
            taxNumber: string;
            licenses: {
                /** @enum {string} */
                type: "TURSAB" | "TOURIST_GUIDE" | "TRANSFER_A1" | "TRANSFER_A2" | "TRANSFER_B1" | "TRANSFER_B2" | "TRANSFER_B3" | "TRANSFER_D1" | "TRANSFER_D2" | "TRANSFER_D3" | "TRANSFER_D4" | "TRANSFER_F1" | "TRANSFER_F2";
                number: string;
                issueAuthority: string;
                /** Format: date */
                issueDate: string;
                expirationDate: string | null;
            }[];
            manager: {
                firstName: string;
                lastName: string;
                role: string;
                email: string;
                phone: {
                    dialCode: string;
                    number: string;
                };
            };
            registrant: {
                firstName: string;
                lastName: string;
                role: string;
                email: string;
                phone: {
                    dialCode: string;
                    number: string;
                };
            };
            /** @description The first manager’s sign-in account */
            account: {
                name: string;
                email: string;
                emailConfirmed: boolean;
            } | null;
            /** @description Why it was rejected or banned */
            statusReason: string | null;
            submittedAt: unknown | null;
            /** @description For the reviewer; empty for everyone else */
            warnings: components["schemas"]["FindingInput"][];
            /** @description Fields that this user can no longer change */
            lockedFields: string[];
            version: number;
        };
        PriceContractInput: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date */
            startDate: string;
            /** Format: date */
            endDate: string;
            priority: number;
            version: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            /** @description In basis points: 2000 is 20% */
            taxRate: number;
            channel: ("DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER") | null;
            rates: {
                /** Format: uuid */
                packageId: string;
                /** @enum {string} */
                guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                /** @description In minor units: 1250 is 12.50 */
                amount: number;
            }[];
        };
        QuoteInput: {
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            lines: {
                /** @enum {string} */
                guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                quantity: number;
                unitAmount: number;
                amount: number;
                tax: number;
                /**
                 * @description A contract’s rate, or a free guest type
                 * @enum {string}
                 */
                rule: "RATE" | "FREE";
                contract: components["schemas"]["NamedInput"] | null;
            }[];
            /** @description Tax included */
            total: number;
            tax: number;
            /** @description In basis points: 2000 is 20% */
            taxRate: number;
        };
        GuestTypeInput: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
            minAge: number;
            maxAge: number | null;
            /** @enum {string} */
            strategy: "PER_PERSON" | "FREE";
            takesSeat: boolean;
            needsAdult: boolean;
            version: number;
        };
        QuotaContractInput: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date */
            startDate: string;
            /** Format: date */
            endDate: string;
            priority: number;
            version: number;
            packageIds: string[];
            weekdays: number[];
            startTimes: string[];
            /** @enum {string} */
            strategy: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
            capacity: number | null;
            cutoffMinutes: number;
            closedDates: string[];
        };
        PackageInput: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            type: "PRIMARY" | "ADD_ON" | "EXTRA_SERVICE";
            ordinal: number;
            durationMinutes: number | null;
            sharedQuota: boolean;
            /** @enum {string} */
            status: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            actions: {
                /** @enum {string} */
                name: "publish" | "unpublish" | "archive" | "restore";
                needsReason: boolean;
            }[];
            version: number;
        };
        ProductInput: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            contentLanguage: "TR" | "EN" | "RU" | "DE" | "PL";
            /** @enum {string} */
            orderType: "RESERVATION" | "PURCHASE";
            multiplePackages: boolean;
            /** @description Taken from the destination */
            timeZone: string;
            organization: components["schemas"]["NamedInput"];
            category: components["schemas"]["NamedInput"] | null;
            destination: components["schemas"]["NamedInput"] | null;
            listing: {
                /** Format: uuid */
                id: string;
                /** @enum {string} */
                status: "PENDING_CONFIRMATION" | "READY_FOR_MARKETPLACE" | "CONFIRMED" | "REJECTED";
            } | null;
            /** @enum {string} */
            status: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            actions: {
                /** @enum {string} */
                name: "publish" | "unpublish" | "archive" | "restore";
                needsReason: boolean;
            }[];
            updatedAt: unknown;
            version: number;
        };
        QuoteReplyInput: {
            onSale: boolean;
            /** @description Every reason why it is not on sale */
            reasons: components["schemas"]["FindingInput"][];
            quote: components["schemas"]["QuoteInput"] | null;
            /** @description What the party would take from the quota */
            seats: number;
            /** @description Null where there is no limit */
            left: number | null;
        };
        DepartureInput: {
            /** Format: date */
            date: string;
            time: string;
            startsAt: unknown;
            /** @enum {string} */
            strategy: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
            capacity: number | null;
            /** @description Sold, or held and not lapsed */
            taken: number;
            left: number | null;
            onSale: boolean;
            reasons: components["schemas"]["FindingInput"][];
        };
        ReservationItemInput: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @description The contact’s */
            name: string;
            organization: components["schemas"]["NamedInput"];
            product: components["schemas"]["NamedInput"];
            package: components["schemas"]["NamedInput"];
            /** Format: date */
            date: string;
            time: string;
            timeZone: string;
            startsAt: unknown;
            /** @enum {string} */
            channel: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
            guestCount: number;
            /** @description What it takes from the quota while it stands */
            seats: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            total: number;
            /** @enum {string} */
            status: "CREATED" | "PENDING_CONFIRMATION" | "CONFIRMED" | "REJECTED" | "CANCELLED";
            actions: {
                /** @enum {string} */
                name: "confirm" | "request" | "reject" | "cancel";
                needsReason: boolean;
            }[];
            /** @description When a hold or a request lapses */
            expiresAt: unknown | null;
            cancellation: ("BY_STAFF" | "HOLD_LAPSED" | "REQUEST_LAPSED") | null;
            createdAt: unknown;
        };
        ReservationInput: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @description The contact’s */
            name: string;
            organization: components["schemas"]["NamedInput"];
            product: components["schemas"]["NamedInput"];
            package: components["schemas"]["NamedInput"];
            /** Format: date */
            date: string;
            time: string;
            timeZone: string;
            startsAt: unknown;
            /** @enum {string} */
            channel: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
            guestCount: number;
            /** @description What it takes from the quota while it stands */
            seats: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            total: number;
            /** @enum {string} */
            status: "CREATED" | "PENDING_CONFIRMATION" | "CONFIRMED" | "REJECTED" | "CANCELLED";
            actions: {
                /** @enum {string} */
                name: "confirm" | "request" | "reject" | "cancel";
                needsReason: boolean;
            }[];
            /** @description When a hold or a request lapses */
            expiresAt: unknown | null;
            cancellation: ("BY_STAFF" | "HOLD_LAPSED" | "REQUEST_LAPSED") | null;
            createdAt: unknown;
            contact: {
                name: string;
                email: string | null;
                /** @description E.164 */
                phone: string | null;
            };
            guests: {
                /** @enum {string} */
                type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
            }[];
            quote: components["schemas"]["QuoteInput"];
            note: string | null;
            statusReason: string | null;
            version: number;
        };
        Me: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string;
            emailConfirmed: boolean;
            /** @enum {string} */
            role: "admin" | "client";
            staffRole: ("MANAGER" | "OPERATIONS" | "SALES" | "FINANCE" | "GUIDE") | null;
            organization: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @enum {string} */
                status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            } | null;
            /** @description For drawing the interface; the server decides */
            rules: {
                action: ("manage" | "read" | "create" | "update" | "delete" | "submit" | "approve" | "reject" | "ban" | "lift" | "publish" | "unpublish" | "archive" | "restore" | "show" | "remove" | "request" | "confirm" | "cancel")[];
                subject: ("all" | "AclDemo" | "Admin" | "Category" | "Destination" | "Diagnostics" | "GuestType" | "Launch" | "Listing" | "Organization" | "Outbox" | "Package" | "PriceContract" | "Product" | "QuotaContract" | "Quote" | "Reservation")[];
                conditions?: {
                    [key: string]: string;
                };
                fields?: string[];
                inverted?: boolean;
            }[];
        };
        Named: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        Finding: {
            code: string;
            /** @description In the language of Accept-Language */
            message: string;
            params: {
                [key: string]: string | number;
            };
            /** @description The input at fault, such as `licenses.0.number` */
            path?: string;
            /** @description The portal page on which this can be mended */
            fix?: string;
        };
        /** @description RFC 9457 problem details */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable: programs may rely on it */
            code: string;
            /** @description In the language of Accept-Language */
            detail: string;
            params: {
                [key: string]: string | number;
            };
            errors: components["schemas"]["Finding"][];
        };
        HistoryEntry: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description Null where Kervan itself acted */
            actorName: string | null;
            /** @enum {string} */
            subject: "all" | "AclDemo" | "Admin" | "Category" | "Destination" | "Diagnostics" | "GuestType" | "Launch" | "Listing" | "Organization" | "Outbox" | "Package" | "PriceContract" | "Product" | "QuotaContract" | "Quote" | "Reservation";
            subjectName: string;
            /** @description `create`, `update`, `delete`, or a status action */
            action: string;
            reason: string | null;
            changes: {
                field: string;
                before?: unknown;
                after?: unknown;
                /** @description Personal or secret: the values are not kept */
                hidden?: boolean;
            }[];
        };
        Category: {
            /** Format: uuid */
            id: string;
            code: string;
            /** @description In the language of Accept-Language */
            name: string;
        };
        Destination: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            type: "NONE" | "PROVINCE" | "REGION" | "STATE" | "COUNTRY" | "CITY";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "PUBLISHED";
            timeZone: string;
            parent: components["schemas"]["Named"] | null;
        };
        Diagnostics: {
            database: {
                /** @enum {string} */
                engine: "pglite" | "postgres";
                version: string;
                latencyMs: number;
                migrations: number;
            };
            jobs: {
                queues: {
                    name: string;
                    waiting: number;
                    active: number;
                    failed: number;
                }[];
                failures: {
                    /** Format: uuid */
                    id: string;
                    queue: string;
                    failedAt: string | null;
                    error: string;
                }[];
            };
            storage: {
                writable: boolean;
                freeBytes: number | null;
                error: string | null;
            };
            providers: {
                /** @enum {string} */
                kind: "mail";
                configured: boolean;
                description: string | null;
            }[];
        };
        Launch: {
            waiting: {
                organizationsToReview: number;
                reviewsOverdue: number;
                listingsToReview: number;
                listingsToShow: number;
                reservationRequests: number;
                mailFailed: number;
                jobsFailed: number;
            };
            setup: {
                /** @enum {string} */
                step: "mail" | "database" | "firstOrganization";
                done: boolean;
            }[];
        };
        Home: {
            organization: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @enum {string} */
                status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
                reviewDueAt: string | null;
                statusReason: string | null;
            } | null;
            setup: {
                /** @enum {string} */
                step: "confirmEmail" | "approval" | "product" | "publish" | "listing" | "reservation";
                done: boolean;
                /** @description Null if this user cannot take the step */
                link: string | null;
            }[];
            departures: {
                /** Format: uuid */
                productId: string;
                productName: string;
                /** Format: date */
                date: string;
                time: string;
                reservations: number;
                guests: number;
            }[];
        };
        OutboxMessage: {
            /** Format: uuid */
            id: string;
            kind: string;
            recipient: string;
            subject: string;
            /** @description Plain text */
            body: string;
            /** @enum {string} */
            status: "QUEUED" | "SENT" | "FAILED" | "NOT_SENT";
            attempts: number;
            /** @description Why the last attempt failed */
            error: string | null;
            canRetry: boolean;
            /** Format: date-time */
            createdAt: string;
            sentAt: string | null;
        };
        Listing: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            productId: string;
            /** @description The product’s */
            name: string;
            productCode: string;
            /** @enum {string} */
            productStatus: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            organization: components["schemas"]["Named"];
            /** @description The reason given with the last action */
            note: string | null;
            /** Format: date-time */
            submittedAt: string;
            /** @enum {string} */
            status: "PENDING_CONFIRMATION" | "READY_FOR_MARKETPLACE" | "CONFIRMED" | "REJECTED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "show" | "remove";
                needsReason: boolean;
            }[];
        };
        Notification: {
            id: number;
            kind: string;
            text: string;
            /** @description A portal page */
            link: string;
            /** Format: date-time */
            createdAt: string;
            read: boolean;
        };
        OrganizationItem: {
            /** Format: uuid */
            id: string;
            name: string;
            country: string;
            city: string;
            /** @enum {string} */
            organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "ban" | "lift";
                needsReason: boolean;
            }[];
            /**
             * Format: date-time
             * @description The registration date
             */
            createdAt: string;
            /** @description Set while a review is pending */
            reviewDueAt: string | null;
            overdue: boolean;
        };
        Organization: {
            /** Format: uuid */
            id: string;
            name: string;
            country: string;
            city: string;
            /** @enum {string} */
            organizationType: "EVENT_ORGANIZER" | "LICENSED_GUIDE" | "ACTIVITY_ORGANIZER" | "TRAVEL_AGENT" | "TICKET_SUPPLIER" | "LOCAL_SERVICE_PROVIDER" | "TOUR_OPERATOR" | "TRANSFER_SUPPLIER";
            /** @enum {string} */
            status: "DRAFT" | "PENDING_APPROVAL" | "APPROVED" | "REJECTED" | "BANNED";
            actions: {
                /** @enum {string} */
                name: "submit" | "approve" | "reject" | "ban" | "lift";
                needsReason: boolean;
            }[];
            /**
             * Format: date-time
             * @description The registration date
             */
            createdAt: string;
            /** @description Set while a review is pending */
            reviewDueAt: string | null;
            overdue: boolean;
            legalTitle: string | null;
            website: string | null;
            /** @enum {string} */
            companyType: "PERSONAL" | "PRIVATE_COMPANY" | "LIMITED_OR_JOINT_STOCK_COMPANY";
            taxOffice: string;
            taxNumber: string;
            licenses: {
                /** @enum {string} */
                type: "TURSAB" | "TOURIST_GUIDE" | "TRANSFER_A1" | "TRANSFER_A2" | "TRANSFER_B1" | "TRANSFER_B2" | "TRANSFER_B3" | "TRANSFER_D1" | "TRANSFER_D2" | "TRANSFER_D3" | "TRANSFER_D4" | "TRANSFER_F1" | "TRANSFER_F2";
                number: string;
                issueAuthority: string;
                /** Format: date */
                issueDate: string;
                expirationDate: string | null;
            }[];
            manager: {
                firstName: string;
                lastName: string;
                role: string;
                email: string;
                phone: {
                    dialCode: string;
                    number: string;
                };
            };
            registrant: {
                firstName: string;
                lastName: string;
                role: string;
                email: string;
                phone: {
                    dialCode: string;
                    number: string;
                };
            };
            /** @description The first manager’s sign-in account */
            account: {
                name: string;
                email: string;
                emailConfirmed: boolean;
            } | null;
            /** @description Why it was rejected or banned */
            statusReason: string | null;
            submittedAt: string | null;
            /** @description For the reviewer; empty for everyone else */
            warnings: components["schemas"]["Finding"][];
            /** @description Fields that this user can no longer change */
            lockedFields: string[];
            version: number;
        };
        PriceContract: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date */
            startDate: string;
            /** Format: date */
            endDate: string;
            priority: number;
            version: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            /** @description In basis points: 2000 is 20% */
            taxRate: number;
            channel: ("DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER") | null;
            rates: {
                /** Format: uuid */
                packageId: string;
                /** @enum {string} */
                guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                /** @description In minor units: 1250 is 12.50 */
                amount: number;
            }[];
        };
        Quote: {
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            lines: {
                /** @enum {string} */
                guestType: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
                quantity: number;
                unitAmount: number;
                amount: number;
                tax: number;
                /**
                 * @description A contract’s rate, or a free guest type
                 * @enum {string}
                 */
                rule: "RATE" | "FREE";
                contract: components["schemas"]["Named"] | null;
            }[];
            /** @description Tax included */
            total: number;
            tax: number;
            /** @description In basis points: 2000 is 20% */
            taxRate: number;
        };
        GuestType: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
            minAge: number;
            maxAge: number | null;
            /** @enum {string} */
            strategy: "PER_PERSON" | "FREE";
            takesSeat: boolean;
            needsAdult: boolean;
            version: number;
        };
        QuotaContract: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date */
            startDate: string;
            /** Format: date */
            endDate: string;
            priority: number;
            version: number;
            packageIds: string[];
            weekdays: number[];
            startTimes: string[];
            /** @enum {string} */
            strategy: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
            capacity: number | null;
            cutoffMinutes: number;
            closedDates: string[];
        };
        Package: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            type: "PRIMARY" | "ADD_ON" | "EXTRA_SERVICE";
            ordinal: number;
            durationMinutes: number | null;
            sharedQuota: boolean;
            /** @enum {string} */
            status: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            actions: {
                /** @enum {string} */
                name: "publish" | "unpublish" | "archive" | "restore";
                needsReason: boolean;
            }[];
            version: number;
        };
        Product: {
            /** Format: uuid */
            id: string;
            name: string;
            code: string;
            /** @enum {string} */
            contentLanguage: "TR" | "EN" | "RU" | "DE" | "PL";
            /** @enum {string} */
            orderType: "RESERVATION" | "PURCHASE";
            multiplePackages: boolean;
            /** @description Taken from the destination */
            timeZone: string;
            organization: components["schemas"]["Named"];
            category: components["schemas"]["Named"] | null;
            destination: components["schemas"]["Named"] | null;
            listing: {
                /** Format: uuid */
                id: string;
                /** @enum {string} */
                status: "PENDING_CONFIRMATION" | "READY_FOR_MARKETPLACE" | "CONFIRMED" | "REJECTED";
            } | null;
            /** @enum {string} */
            status: "DRAFT" | "PUBLISHED" | "ARCHIVED";
            actions: {
                /** @enum {string} */
                name: "publish" | "unpublish" | "archive" | "restore";
                needsReason: boolean;
            }[];
            /** Format: date-time */
            updatedAt: string;
            version: number;
        };
        QuoteReply: {
            onSale: boolean;
            /** @description Every reason why it is not on sale */
            reasons: components["schemas"]["Finding"][];
            quote: components["schemas"]["Quote"] | null;
            /** @description What the party would take from the quota */
            seats: number;
            /** @description Null where there is no limit */
            left: number | null;
        };
        Departure: {
            /** Format: date */
            date: string;
            time: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            strategy: "PER_PERSON" | "PER_BOOKING" | "UNLIMITED";
            capacity: number | null;
            /** @description Sold, or held and not lapsed */
            taken: number;
            left: number | null;
            onSale: boolean;
            reasons: components["schemas"]["Finding"][];
        };
        ReservationItem: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @description The contact’s */
            name: string;
            organization: components["schemas"]["Named"];
            product: components["schemas"]["Named"];
            package: components["schemas"]["Named"];
            /** Format: date */
            date: string;
            time: string;
            timeZone: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            channel: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
            guestCount: number;
            /** @description What it takes from the quota while it stands */
            seats: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            total: number;
            /** @enum {string} */
            status: "CREATED" | "PENDING_CONFIRMATION" | "CONFIRMED" | "REJECTED" | "CANCELLED";
            actions: {
                /** @enum {string} */
                name: "confirm" | "request" | "reject" | "cancel";
                needsReason: boolean;
            }[];
            /** @description When a hold or a request lapses */
            expiresAt: string | null;
            cancellation: ("BY_STAFF" | "HOLD_LAPSED" | "REQUEST_LAPSED") | null;
            /** Format: date-time */
            createdAt: string;
        };
        Reservation: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @description The contact’s */
            name: string;
            organization: components["schemas"]["Named"];
            product: components["schemas"]["Named"];
            package: components["schemas"]["Named"];
            /** Format: date */
            date: string;
            time: string;
            timeZone: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            channel: "DESK" | "WEBSITE" | "MARKETPLACE" | "PARTNER";
            guestCount: number;
            /** @description What it takes from the quota while it stands */
            seats: number;
            /** @enum {string} */
            currency: "TRY" | "USD" | "EUR" | "GBP" | "RUB";
            total: number;
            /** @enum {string} */
            status: "CREATED" | "PENDING_CONFIRMATION" | "CONFIRMED" | "REJECTED" | "CANCELLED";
            actions: {
                /** @enum {string} */
                name: "confirm" | "request" | "reject" | "cancel";
                needsReason: boolean;
            }[];
            /** @description When a hold or a request lapses */
            expiresAt: string | null;
            cancellation: ("BY_STAFF" | "HOLD_LAPSED" | "REQUEST_LAPSED") | null;
            /** Format: date-time */
            createdAt: string;
            contact: {
                name: string;
                email: string | null;
                /** @description E.164 */
                phone: string | null;
            };
            guests: {
                /** @enum {string} */
                type: "ADULT" | "YOUTH" | "CHILD" | "INFANT" | "SENIOR" | "STUDENT";
            }[];
            quote: components["schemas"]["Quote"];
            note: string | null;
            statusReason: string | null;
            version: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
